import { useEffect } from "react";
import { FIELDS, shortcutLetter } from "../../ui/input/keys";

const OWN_KEYS = `${FIELDS}, [contenteditable]`;

/** By the letter that goes with Ctrl, or by "Delete". One that is false is left to the browser. */
export type Shortcuts = Record<string, (() => void) | false | undefined>;

/** Anywhere on the page but in a field, so that they work straight after a level is picked. */
export function useShortcuts(shortcutsOn: (target: Element) => Shortcuts): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      const { target, key } = event;
      if (!(target instanceof Element) || target.closest(OWN_KEYS) || event.shiftKey) return;
      const name = ["Delete", "Backspace"].includes(key) ? "Delete" : shortcutLetter(event);
      const run = name && shortcutsOn(target)[name];
      if (!run) return;
      event.preventDefault();
      run();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });
}
