import type { Key } from "../../engine/run";
import { Button } from "../../ui/controls/Button";
import type { Playback } from "../playback/playback";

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
  if (!playable) return null;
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
      <div className="pad">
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
            onClick={() => playback.transport.press(key)}
          >
            {symbol}
          </Button>
        ))}
      </div>
    </>
  );
}
