import { type PointerEvent, useEffect, useMemo } from "react";
import type { Key } from "../../engine/run";
import { Button } from "../../ui/controls/Button";
import type { Playback } from "../playback/playback";
import { Buttons } from "./buttons";

const BUTTONS: [key: Key, name: string, symbol: string][] = [
  ["U", "Up", "↑"],
  ["L", "Left", "←"],
  [".", "Skip", "skip"],
  ["R", "Right", "→"],
  ["D", "Down", "↓"],
];

const ACTION_BUTTON: (typeof BUTTONS)[number] = ["X", "Action", "act"];

/** The game's keys as buttons on a touch screen, and as a reminder elsewhere. */
export function DirectionPad({ playback }: { playback: Playback }) {
  const { playable, hasActionKey, fortress } = playback.program;
  const pad = useMemo(() => new Buttons(playback.transport), [playback]);
  useEffect(() => () => pad.releaseAll(), [pad]);
  if (!playable) return null;
  const release = ({ pointerId }: PointerEvent) => pad.release(`pointer ${pointerId}`);
  const buttons = hasActionKey ? [...BUTTONS, ACTION_BUTTON] : BUTTONS;
  return (
    <>
      <p className="key-hint muted small">
        Move with <kbd>←</kbd> <kbd>↑</kbd> <kbd>↓</kbd> <kbd>→</kbd> ·{" "}
        {fortress.realtime ? (
          <>
            the first key starts it · <kbd>P</kbd> pauses
          </>
        ) : (
          <>
            <kbd>Space</kbd> skips a turn · <kbd>Z</kbd> undoes a move
          </>
        )}
        {hasActionKey && (
          <>
            {" "}
            · <kbd>Enter</kbd> or <kbd>E</kbd> is the action key
          </>
        )}
      </p>
      <div className="pad" onPointerUp={release} onPointerOut={release} onPointerCancel={release}>
        <Button
          style={{ gridArea: "Undo" }}
          aria-label="Undo move"
          onClick={() => playback.transport.undo()}
        >
          undo
        </Button>
        {buttons.map(([key, name, symbol]) => (
          <Button
            key={key}
            style={{ gridArea: name }}
            aria-label={name}
            onPointerDown={({ button, pointerId }) => {
              if (button === 0) pad.press(`pointer ${pointerId}`, key);
            }}
            onClick={({ detail }) => {
              // A keyboard or a screen reader clicks with no pointer.
              if (detail === 0) playback.transport.press(key);
            }}
            onContextMenu={(event) => {
              // A long press is a hold, and no call for a menu.
              event.preventDefault();
              event.stopPropagation();
            }}
          >
            {symbol}
          </Button>
        ))}
      </div>
    </>
  );
}
