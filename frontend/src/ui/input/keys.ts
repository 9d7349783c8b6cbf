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

/** In lower case. On a layout of another script, the Latin letter that shares the key. */
export function characterOf({ key, code }: KeyboardEvent): string {
  const foreign = /^(?!\p{sc=Latin})\p{L}$/u.test(key);
  return (foreign ? code.replace("Key", "") : key).toLowerCase();
}

/** The letter that is pressed with Ctrl or Cmd. */
export function shortcutLetter(event: KeyboardEvent): string | null {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || isComposing(event)) return null;
  return characterOf(event);
}

/** What Ctrl+Z, Ctrl+Shift+Z and Ctrl+Y ask for. */
export function historyKey(event: KeyboardEvent): "undo" | "redo" | null {
  const letter = shortcutLetter(event);
  if (letter === "z") return event.shiftKey ? "redo" : "undo";
  return letter === "y" ? "redo" : null;
}
