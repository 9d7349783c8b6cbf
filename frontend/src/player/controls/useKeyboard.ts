import { type RefObject, useEffect } from "react";
import type { Key } from "../../engine/run";
import { characterOf } from "../../ui/input/keys";
import type { Playback } from "../playback/playback";

/** By the character that is typed, wherever it is on the keyboard. */
export type Shortcuts = Record<string, (playback: Playback) => void>;

export const BASIC_SHORTCUTS: Shortcuts = {
  p: (playback) => playback.startOrPause(),
  r: (playback) => playback.reset(),
  z: (playback) => playback.transport.undo(),
};

/** By physical key, so that each scheme keeps its shape on any layout. */
const SCHEMES: Record<Key, string[]> = {
  U: ["ArrowUp", "KeyW", "KeyK"],
  D: ["ArrowDown", "KeyS", "KeyJ"],
  L: ["ArrowLeft", "KeyA", "KeyH"],
  R: ["ArrowRight", "KeyD", "KeyL"],
  ".": ["Space", "KeyF", "Semicolon"],
  X: ["Enter", "NumpadEnter", "KeyE"],
};
const GAME_KEYS = new Map(
  Object.entries(SCHEMES).flatMap(([key, codes]) => codes.map((code) => [code, key as Key])),
);
/** These switch something, and would flicker if held. */
const UNREPEATED = ["p", "r", "x"];
/** A held key's repeats pile up behind slow ticks, and would go on long after it is let go. */
const STALE_REPEAT_MS = 200;

const TYPED_IN =
  "input:not([type=checkbox], [type=radio], [type=range]), textarea, [contenteditable]";
const TAKES_SPACE = "button, input, select, summary";
const TAKES_ARROWS = "input:not([type=checkbox]), select, [data-arrows], [data-arrows] *";

/** Keys play from anywhere on the page, so a game needs no click first. */
export function useKeyboard(
  playback: Playback,
  root: RefObject<Element | null>,
  shortcuts: Shortcuts,
): void {
  useEffect(() => {
    const { transport } = playback;
    let cameByTab = false;
    function play(key: Key, { code, repeat }: KeyboardEvent) {
      transport.held.add(code, key);
      // In real time the ticks repeat a held key, and the keyboard's own repeats would be extra.
      if (!repeat || !transport.isRealTime) transport.press(key);
    }
    function onKeyUp({ code, key }: KeyboardEvent) {
      transport.held.release(code);
      // A Mac does not report the keys that were let go while Cmd was down.
      if (key === "Meta") transport.held.clear();
    }
    function onKeyDown(event: KeyboardEvent) {
      if (event.key === "Tab") cameByTab = true;
      if (!isInReach(root.current, event.target) || belongsElsewhere(event, cameByTab)) return;
      const character = characterOf(event);
      const command = event.ctrlKey || event.metaKey;
      const shortcut = command ? historyShortcut(event) : shortcuts[character];
      const key = !command && gameKeyOf(event, playback);
      if ((key || shortcut) && isStale(event)) return event.preventDefault();
      // Where a layout puts a shortcut on a game's key, Shift still reaches it.
      if (key && !(shortcut && event.shiftKey)) {
        cameByTab = false;
        play(key, event);
      } else if (!shortcut) {
        return;
      } else if (!event.repeat || !UNREPEATED.includes(character)) {
        shortcut(playback);
      }
      event.preventDefault();
    }
    const onPointerDown = () => {
      cameByTab = false;
    };
    const leaving = new AbortController();
    addEventListener("keydown", onKeyDown, leaving);
    addEventListener("keyup", onKeyUp, { capture: true, signal: leaving.signal });
    addEventListener("pointerdown", onPointerDown, leaving);
    // Neither another window nor the browser's menu reports a key's release.
    for (const type of ["blur", "contextmenu"]) {
      addEventListener(type, () => transport.held.clear(), leaving);
    }
    return () => {
      leaving.abort();
      transport.held.clear();
    };
  }, [playback, root, shortcuts]);
}

function isStale({ repeat, timeStamp }: KeyboardEvent): boolean {
  return repeat && performance.now() - timeStamp > STALE_REPEAT_MS;
}

function gameKeyOf({ code }: KeyboardEvent, { program }: Playback): Key | undefined {
  const key = GAME_KEYS.get(code);
  return (key === "X" ? program.hearsActionKey : program.playable) ? key : undefined;
}

/** What a key does with Ctrl or Cmd held. Cmd+Y is the browser's own. */
function historyShortcut(event: KeyboardEvent): Shortcuts[string] | null {
  const character = characterOf(event);
  if (character === "z" && !event.shiftKey) return (playback) => playback.transport.undo();
  const redo = character === "z" || (character === "y" && event.ctrlKey);
  return redo ? (playback) => playback.transport.redo() : null;
}

/** Not from behind a dialog; and where a page has several runs, only from within this one's. */
export function isInReach(root: Element | null, focused: EventTarget | null): boolean {
  const scope = root?.closest("[data-keys]");
  if (scope && !(focused instanceof Node && scope.contains(focused))) return false;
  return [...document.querySelectorAll("dialog[open]")].every((dialog) => dialog.contains(root));
}

/** The player's own controls keep Space and the arrows only for someone who came by Tab. */
function belongsElsewhere(event: KeyboardEvent, cameByTab: boolean): boolean {
  const { target, code } = event;
  if (event.defaultPrevented || event.altKey) return true;
  if (!(target instanceof Element)) return false;
  if (target.closest(TYPED_IN)) return true;
  if (target.closest(".player") && !cameByTab) return false;
  if (code.endsWith("Enter")) return target.matches(`a, ${TAKES_SPACE}`);
  if (code === "Space") return target.matches(TAKES_SPACE);
  return code.startsWith("Arrow") ? target.matches(TAKES_ARROWS) : target.matches("select");
}
