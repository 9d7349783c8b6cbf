import type { Point } from "../../api/types";
import type { LinkedAction, LinkedEntity } from "../../engine/linking/linked";
import type { Instance, RunState } from "../../engine/runState";
import { nearest } from "../../engine/senses";
import { actionOf, BOARD } from "../../model/vocabulary";
import { changeSince, reachOf, type Sighting } from "../debugging/reasons";
import type { Subject } from "../debugging/subject";

/** More outlines than this could not be told apart. */
const MOST_RANGES = 8;

/**
 * Over the board. Ranges and rings show the moment that the reasons tell of, when the edges were
 * tried. The brackets and the aim show the subject as it is now.
 */
export function Marks({
  state,
  subject: { instance, trial },
}: {
  state: RunState;
  subject: Subject;
}) {
  const { width, height, classic } = state.program;
  const sensed =
    trial?.findings.map(({ reach }) => reach) ??
    instance?.node.edges.flatMap(({ parts }) => parts.map((part) => reachOf(part))) ??
    [];
  const centre = trial?.cell ?? instance;
  // No further than the map, since a reach may be a million steps.
  const reaches = new Set(
    sensed.flatMap((reach) => (reach && reach > 0 ? Math.min(reach, width + height) : [])),
  );
  const sightings = new Map(
    trial?.findings.flatMap(({ sighting }) => (sighting ? [[sighting.other.id, sighting]] : [])),
  );
  return (
    <svg
      className="marks"
      viewBox={`0 0 ${width} ${height}`}
      color={BOARD.subject}
      aria-hidden="true"
    >
      {centre && (
        <g className="ranges" transform={`translate(${centre.x} ${centre.y})`}>
          {[...reaches].slice(-MOST_RANGES).map((reach) => (
            <path key={reach} className="range" d={classic ? square(reach) : diamond(reach)} />
          ))}
        </g>
      )}
      {[...sightings].map(([id, sighting]) => (
        <Ring key={id} sighting={sighting} />
      ))}
      {instance && <Brackets state={state} instance={instance} />}
    </svg>
  );
}

/** Where an instance stood, with a trail to where it has gone since. */
function Ring({ sighting }: { sighting: Sighting }) {
  return (
    <>
      <circle className="sensed" cx={sighting.x + 0.5} cy={sighting.y + 0.5} r={0.62} />
      {changeSince(sighting) === "moved" && <Trail from={sighting} to={sighting.other} />}
    </>
  );
}

function Brackets({ state, instance }: { state: RunState; instance: Instance }) {
  const { node, x, y } = instance;
  const aim = node.actions.map(aimOf).find(Boolean);
  const target = aim ? nearest(state, instance, aim) : null;
  return (
    <>
      <path
        transform={`translate(${x} ${y})`}
        d="M-.1 .25v-.35h.35M.75-.1h.35v.35M1.1 .75v.35h-.35M.25 1.1h-.35v-.35"
      />
      {target && (
        <line
          className="target"
          x1={x + 0.5}
          y1={y + 0.5}
          x2={target.x + 0.5}
          y2={target.y + 0.5}
        />
      )}
    </>
  );
}

/** The entity whose nearest instance an action goes by, if any. */
function aimOf({ name, place, target }: LinkedAction): LinkedEntity | null {
  if (place) return place.target;
  return actionOf({ action: name }).reads?.includes("order") ? target : null;
}

/** An arrow that stops short of the cell's middle, so as not to hide who stands there. */
function Trail({ from, to }: { from: Point; to: Point }) {
  const length = Math.hypot(to.x - from.x, to.y - from.y) - 0.45;
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return (
    <path
      className="trail"
      transform={`translate(${from.x + 0.5} ${from.y + 0.5}) rotate(${degrees})`}
      d={`M0 0H${length}m-.2-.2l.2 .2l-.2 .2`}
    />
  );
}

function square(reach: number): string {
  const side = 2 * reach + 1;
  return `M${-reach} ${-reach}h${side}v${side}h${-side}z`;
}

/** The outline of the cells that are at most so many steps away: four flights of stairs. */
function diamond(reach: number): string {
  const flights = ["h1v1", "v1h-1", "h-1v-1", "v-1h1"];
  const turns = ["h1", "v1", "h-1", "v-1"];
  return `M0 ${-reach}${flights.map((stair, side) => stair.repeat(reach) + turns[side]).join("")}z`;
}
