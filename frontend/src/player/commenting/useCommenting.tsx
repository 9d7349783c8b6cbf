import { useEffect, useState } from "react";
import { Button } from "../../ui/controls/Button";
import type { Playback } from "../playback/playback";
import type { FortressAddress } from "../sharing/address";
import { unsentCommentOn } from "./unsentComment";

/** Whether the dialog is open, and the buttons that open it: null where no one can comment. */
export function useCommenting(playback: Playback, address: FortressAddress, onOpen: () => void) {
  const { id, takesComments } = address;
  const [isOpen, setIsOpen] = useState(
    () => id !== null && takesComments === true && unsentCommentOn(id).awaitsSignIn === true,
  );
  useEffect(() => {
    if (isOpen && playback.transport.running) playback.transport.pause();
  }, [isOpen, playback]);

  function open() {
    onOpen();
    setIsOpen(true);
  }

  const button = (words: string) =>
    takesComments ? (
      <Button className="link" onClick={open}>
        {words}
      </Button>
    ) : null;
  const line = (words: string) => (takesComments ? <p>{button(words)}</p> : null);
  return { isOpen, close: () => setIsOpen(false), button, line };
}
