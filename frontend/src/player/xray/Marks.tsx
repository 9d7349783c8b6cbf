import type { Point } from "../../api/types";
import type { Grid } from "../../engine/grid";
import type { LinkedAction, LinkedEntity } from "../../engine/linking/linked";
import type { Instance, RunState } from "../../engine/runState";
import { nearest } from "../../engine/senses";
import { hasOwnGround } from "../../model/look";
import { actionOf, BOARD } from "../../model/vocabulary";
import { changeSince, reachOf, type Sighting } from "../debugging/reasons";
import type { Subject } from "../debugging/subject";
import { diamond, shortWay, square, wrappedRange } from "./ranges";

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
  const { width, height, classic, grid } = state.program;
  const sensed =
    trial?.findings.map(({ reach }) => reach) ??
    instance?.node.edges.flatMap(({ parts }) => parts.map((part) => reachOf(part))) ??
    [];
  const centre = trial?.cell ?? instance;
  // No further than the map, since a reach may be a million steps.
  const reaches = new Set(
    sensed.flatMap((reach) => (reach && reach > 0 ? Math.min(reach, width + height) : [])),
  );
  const shown = [...reaches].slice(-MOST_RANGES);
  const sightings = new Map(
    trial?.findings.flatMap(({ sighting }) => (sighting ? [[sighting.other.id, sighting]] : [])),
  );
  return (
    <svg
      className={hasOwnGround(state.program.fortress) ? "marks edged" : "marks"}
      viewBox={`0 0 ${width} ${height}`}
      color={BOARD.subject}
      aria-hidden="true"
    >
      {centre &&
        grid.wraps &&
        shown.map((reach) => (
          <WrappedRange key={reach} grid={grid} centre={centre} reach={reach} />
        ))}
      {centre && !grid.wraps && (
        <g className="ranges" transform={`translate(${centre.x} ${centre.y})`}>
          {shown.map((reach) => (
            <path key={reach} className="range" d={classic ? square(reach) : diamond(reach)} />
          ))}
        </g>
      )}
      {[...sightings].map(([id, sighting]) => (
        <Ring key={id} grid={grid} sighting={sighting} />
      ))}
      {instance && <Brackets state={state} instance={instance} />}
    </svg>
  );
}

function WrappedRange({ grid, centre, reach }: { grid: Grid; centre: Point; reach: number }) {
  const { area, outline } = wrappedRange(grid, centre, reach);
  return (
    <>
      <path className="range" d={area} stroke="none" />
      <path className="range" d={outline} />
    </>
  );
}

/** Where an instance stood, with a trail to where it has gone since. */
function Ring({ grid, sighting }: { grid: Grid; sighting: Sighting }) {
  const ways = changeSince(sighting) === "moved" ? shortWay(grid, sighting, sighting.other) : [];
  return (
    <>
      <circle className="sensed" cx={sighting.x + 0.5} cy={sighting.y + 0.5} r={0.62} />
      {ways.map(([from, to]) => (
        <Trail key={`${from.x} ${from.y}`} from={from} to={to} />
      ))}
    </>
  );
}

function Brackets({ state, instance }: { state: RunState; instance: Instance }) {
  const { node, x, y } = instance;
  const aim = node.actions.map(aimOf).find(Boolean);
  const target = aim ? nearest(state, instance, aim) : null;
  const ways = target ? shortWay(state.program.grid, instance, target) : [];
  return (
    <>
      <path
        transform={`translate(${x} ${y})`}
        d="M-.1 .25v-.35h.35M.75-.1h.35v.35M1.1 .75v.35h-.35M.25 1.1h-.35v-.35"
      />
      {ways.map(([from, to]) => (
        <line
          key={`${from.x} ${from.y}`}
          className="target"
          x1={from.x + 0.5}
          y1={from.y + 0.5}
          x2={to.x + 0.5}
          y2={to.y + 0.5}
        />
      ))}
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
