/** Keys that mean the same in every tool. */

/** A selector for where typing and pasting have a meaning of their own. */
export const FIELDS = 'dialog, textarea, input:not([type="radio"], [type="checkbox"])';

/** Safari ends a composition before it tells of the key that did so, and marks that key thus. */
const TAKEN_BY_INPUT_METHOD = 229;

/** Escape and Enter then belong to the input method, and must not leave, close or send anything. */
export function isComposing({ isComposing, keyCode }: KeyboardEvent): boolean {
  return isComposing || keyCode === TAKEN_BY_INPUT_METHOD;
}

/** For a dialog or a form, which the browser would otherwise close or send. */
export function leaveToInputMethod(event: KeyboardEvent): void {
  if (isComposing(event) && ["Escape", "Enter"].includes(event.key)) event.preventDefault();
}

/** The letter that is pressed with Ctrl or Cmd, also on a layout of another script. */
export function shortcutLetter(event: KeyboardEvent): string | null {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || isComposing(event)) return null;
  const foreign = /^(?!\p{sc=Latin})\p{L}$/u.test(event.key);
  return (foreign ? event.code.replace("Key", "") : event.key).toLowerCase();
}

/** What Ctrl+Z, Ctrl+Shift+Z and Ctrl+Y ask for. */
export function historyKey(event: KeyboardEvent): "undo" | "redo" | null {
  const letter = shortcutLetter(event);
  if (letter === "z") return event.shiftKey ? "redo" : "undo";
  return letter === "y" ? "redo" : null;
}
