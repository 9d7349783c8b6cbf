import { ENDS } from "../model/vocabulary";
import { counted } from "../model/wording";
import type { Playback } from "./playback";

/** Always there, if empty, so that a screen reader announces the end when it comes. */
export function Ending({ playback }: { playback: Playback }) {
  const { status, world } = playback.simulation;
  const keys = playback.keys.length;
  const empty = world.program.fortress.instances.length === 0;
  return (
    <div role="status" className="ending">
      {empty && <p className="panel">No one is on the map yet.</p>}
      {status !== "running" && !empty && (
        <div className="panel" data-status={status}>
          <strong>{ENDS[status].title}</strong>
          <span>
            {ENDS[status].reason} {keys > 0 ? `${counted(keys, "move")}.` : `Tick ${world.tick}.`}
          </span>
          <button type="button" className="button primary" onClick={() => playback.toggle()}>
            Go again
          </button>
        </div>
      )}
    </div>
  );
}
