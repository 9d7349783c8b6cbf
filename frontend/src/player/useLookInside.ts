import { useEffect, useState } from "react";
import { persistentStore } from "../ui/browser/storage";
import type { Playback } from "./playback/playback";
import type { Venue } from "./venue";

const useRemembered = persistentStore("inside", { open: false }, { open: [true, false] });

/** Whether the tools are open. The studio starts with them open, and has no say in other pages. */
export function useLookInside(
  { inspector }: Playback,
  venue: Venue,
): [open: boolean, setOpen: (open: boolean) => void] {
  const remembered = useRemembered(({ open }) => open);
  const [inStudio, setInStudio] = useState(true);
  const choose = venue === "studio" ? setInStudio : remember;
  const examines = inspector.subject !== null;
  useEffect(() => {
    if (examines) choose(true);
  }, [examines, choose]);

  function setOpen(open: boolean) {
    if (!open) inspector.examine(null);
    choose(open);
  }

  return [examines || (venue === "studio" ? inStudio : remembered), setOpen];
}

function remember(open: boolean): void {
  useRemembered.setState({ open });
}
