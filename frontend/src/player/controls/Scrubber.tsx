import { Button } from "../../ui/controls/Button";
import { Icon } from "../../ui/controls/Icon";
import type { Playback } from "../playback/playback";
import { EarlierRunButton } from "./EarlierRunButton";

const STEP = "M3 3h2v1h2v2h2v1h1v2H9v1H7v2H5v1H3zm8 0h2v10h-2z";

/** The run so far, any tick of which can be gone back to. */
export function Scrubber({ playback }: { playback: Playback }) {
  const { now, timeline } = playback;
  return (
    <div className="scrubber small">
      <Button
        aria-label="Step back"
        title="Step back (,)"
        onClick={() => playback.transport.seek(now.tick - 1)}
      >
        <Icon path={STEP} mirrored />
      </Button>
      <Button aria-label="Step" title="Step (.)" onClick={() => playback.transport.step()}>
        <Icon path={STEP} />
      </Button>
      <input
        type="range"
        aria-label="Timeline"
        aria-valuetext={`tick ${now.tick} of ${timeline.end}`}
        max={timeline.end}
        value={now.tick}
        onChange={({ target }) => playback.transport.seek(target.valueAsNumber)}
      />
      <span className="readout muted" style={{ minWidth: `${`tick ${timeline.end}`.length}ch` }}>
        tick {now.tick}
      </span>
      <EarlierRunButton playback={playback} />
    </div>
  );
}
