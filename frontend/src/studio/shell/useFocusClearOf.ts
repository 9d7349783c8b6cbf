import { useEffect, useRef } from "react";
import { overlaps } from "../../graph/boxes";
import { afterPaint } from "../../ui/browser/afterPaint";
import type { Notice } from "../draft/draftEditor";

const GAP = 8;

/** Scrolls the button in use from under a new notice. Returns a ref for the notice's box. */
export function useFocusClearOf(notice: Notice | null) {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!notice) return;
    // By then a menu that has closed has given the focus back.
    return afterPaint(() => {
      const cover = box.current?.getBoundingClientRect();
      const button = document.querySelector(".workbench button:focus:not(dialog *)");
      if (!cover || !button) return;
      const inUse = button.getBoundingClientRect();
      if (overlaps(cover, inUse, 0)) scrollBy(0, inUse.bottom - cover.top + GAP);
    });
  }, [notice]);
  return box;
}
