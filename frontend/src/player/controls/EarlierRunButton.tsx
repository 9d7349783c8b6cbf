import { startsAlike } from "../../engine/run";
import { Button } from "../../ui/controls/Button";
import { Icon } from "../../ui/controls/Icon";
import { describeRun } from "../playback/captions";
import type { Playback } from "../playback/playback";

const BRANCH = "M2 1h4v4H5v3h5V7h1V5h-1V1h4v4h-1v3h-1v1h-1v1H5v1h1v4H2v-4h1V5H2z";

/** Swaps the run for the one that was last left, by a reset, a link, an edit or a branch. */
export function EarlierRunButton({ playback }: { playback: Playback }) {
  const [saved] = playback.earlier.runs;
  if (!saved) return null;
  const branch = startsAlike(saved.run, playback.timeline.run) && saved.run.keys.length > 0;
  const name = branch ? "Other branch" : "Previous run";
  return (
    <Button
      aria-label={name}
      title={`Back to ${describeRun(saved)}`}
      onClick={() => playback.open(saved)}
    >
      <Icon path={BRANCH} />
      <span className="wide-only">{name}</span>
    </Button>
  );
}
