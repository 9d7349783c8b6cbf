import { Portrait } from "../../board/Portrait";
import type { Look } from "../../board/tiles";
import { labelOf } from "../../model/wording";
import type { Playback } from "../playback/playback";

/** A dialogue box with the latest words, which stay until there are others. Its room is kept. */
export function Speech({ playback, look }: { playback: Playback; look: Look }) {
  const { speaks, fortress } = playback.program;
  if (!speaks) return null;
  const { lastSaid } = playback.state;
  const speaker = lastSaid?.actor.entity;
  return (
    <div role="status" aria-label="Last said" className="speech">
      {speaker && (
        <div key={lastSaid.text} className="dialogue">
          <Portrait
            definition={speaker.definition}
            number={speaker.number}
            look={look}
            palette={fortress.palette}
          />
          <p>
            <bdi className="speaker">{labelOf(speaker.definition)}</bdi> <bdi>{lastSaid.text}</bdi>
          </p>
        </div>
      )}
    </div>
  );
}
