import { labelOf } from "../../model/wording";
import type { Playback } from "../playback/playback";

/** The latest words, which stay until there are others. Their room is kept from the start. */
export function Speech({ playback }: { playback: Playback }) {
  if (!playback.program.speaks) return null;
  const { lastSaid } = playback.state;
  return (
    <p role="status" aria-label="Last said" className="speech small">
      {lastSaid && (
        <>
          <bdi className="muted">{labelOf(lastSaid.actor.entity.definition)} said</bdi> “
          <bdi>{lastSaid.text}</bdi>”
        </>
      )}
    </p>
  );
}
