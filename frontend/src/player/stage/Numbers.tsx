import type { Declaration } from "../../api/types";
import type { Playback } from "../playback/playback";

/** The world numbers that the maker shows, and those that a watcher may set. */
export function Numbers({ playback }: { playback: Playback }) {
  const { numbers = [] } = playback.program.fortress;
  const onShow = numbers.filter(({ shown, slider }) => shown || slider);
  if (onShow.length === 0) return null;
  return (
    <ul className="numbers small" aria-label="Numbers">
      {onShow.map((number) => (
        <li key={number.name}>
          <bdi className="muted">{number.name}</bdi>
          {number.slider && <Slider playback={playback} number={number} />}
          <strong>{playback.numberNow(number.name)}</strong>
        </li>
      ))}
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
      disabled={playback.now.ended}
      onChange={({ target }) => playback.transport.setSlider(name, target.valueAsNumber)}
    />
  );
}
