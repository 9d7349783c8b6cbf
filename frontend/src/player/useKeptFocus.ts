import { type RefObject, useLayoutEffect } from "react";

/** When a focused button goes, as Next level does, the focus stays within, so the keys still play. */
export function useKeptFocus(root: RefObject<HTMLElement | null>): void {
  // Read while rendering, since by the time of any effect the button has gone.
  const wasWithin = root.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    const isLost = document.activeElement?.matches("body, :disabled");
    if (wasWithin && isLost) root.current?.focus({ preventScroll: true });
  });
}
