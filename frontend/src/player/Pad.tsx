import type { Key } from "../engine/actions";
import type { Playback } from "./playback";

const BUTTONS: [key: Key, name: string, symbol: string][] = [
  ["U", "Up", "↑"],
  ["L", "Left", "←"],
  [".", "Skip", "skip"],
  ["R", "Right", "→"],
  ["D", "Down", "↓"],
];

/** The game's keys as buttons on a touch screen, and as a reminder elsewhere. */
export function Pad({ playback }: { playback: Playback }) {
  return (
    <>
      <p className="key-hint muted small">
        Move with <kbd>←</kbd> <kbd>↑</kbd> <kbd>↓</kbd> <kbd>→</kbd> · <kbd>Space</kbd> skips a
        turn
      </p>
      <div className="pad">
        {BUTTONS.map(([key, name, symbol]) => (
          <button
            key={key}
            type="button"
            className="button"
            style={{ gridArea: name }}
            aria-label={name}
            onClick={() => playback.press(key)}
          >
            {symbol}
          </button>
        ))}
      </div>
    </>
  );
}
