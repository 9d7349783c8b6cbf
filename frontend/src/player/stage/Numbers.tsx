import type { Declaration } from "../../api/types";
import { spoken } from "../../model/wording";
import { Button } from "../../ui/controls/Button";
import type { Playback } from "../playback/playback";
import { shownOwnNumbers } from "../timeline/shownNumbers";

/** The numbers that the maker shows, and those that a watcher may set. */
export function Numbers({ playback }: { playback: Playback }) {
  const { numbers = [] } = playback.program.fortress;
  const onShow = numbers.filter(({ shown, slider }) => shown || slider);
  const own = shownOwnNumbers(playback.state);
  if (onShow.length + own.length === 0) return null;
  return (
    <ul className="numbers small" aria-label="Numbers">
      {onShow.map((number) => (
        <li key={number.name}>
          <bdi className="muted">{spoken(number.name)}</bdi>
          {number.slider && <Slider playback={playback} number={number} />}
          <strong>{playback.numberNow(number.name)}</strong>
        </li>
      ))}
      {own.map(({ key, label, value }) => (
        <li key={key}>
          <bdi className="muted">{label}</bdi>
          <strong>{value ?? "–"}</strong>
        </li>
      ))}
      {onShow.some(({ slider }) => slider) && (
        // It keeps its room, so that the board does not move under a slider that is being dragged.
        <li style={{ visibility: playback.hasMovedSliders ? undefined : "hidden" }}>
          <Button
            className="link"
            title="Start again with the sliders as the maker had them"
            onClick={() =>
              playback.chooseLevel(playback.program.levelNumber, { keepSliders: false })
            }
          >
            Put back
          </Button>
        </li>
      )}
    </ul>
  );
}

function Slider({ playback, number }: { playback: Playback; number: Declaration }) {
  const { name, least, most } = number;
  return (
    <input
      type="range"
      aria-label={name}
      min={least ?? undefined}
      max={most ?? undefined}
      value={playback.numberNow(name)}
      onChange={({ target }) => playback.setSlider(name, target.valueAsNumber)}
    />
  );
}
