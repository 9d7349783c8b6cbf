import { nearest } from "../../engine/senses";
import type { Instance, World } from "../../engine/world";
import { BOARD } from "../../model/vocabulary";
import { closest, reachOf } from "../run/reasons";

/** These pick the nearest of their target, however far away it is. */
const AIMED = ["chase", "flee", "take"];
const MOST_MARKS = 8;

/** Over the board: brackets on an instance, how far its edges sense, and whom it has in mind. */
export function Marks({ world, instance }: { world: World; instance: Instance }) {
  const { width, height, classic } = world.program;
  const { node, x, y } = instance;
  const sensing = node.edges.filter((edge) => reachOf(edge) !== null);
  const reaches = [...new Set(sensing.flatMap((edge) => reachOf(edge) || []))];
  const sensed = [...new Set(sensing.map(({ target }) => target))]
    .slice(0, MOST_MARKS)
    .flatMap((entity) => closest(world, instance, entity)?.other ?? []);
  const target = AIMED.includes(node.action) ? nearest(world, instance, node.target) : null;
  return (
    <svg
      className="marks"
      viewBox={`0 0 ${width} ${height}`}
      color={BOARD.subject}
      aria-hidden="true"
    >
      <g transform={`translate(${x} ${y})`}>
        {reaches.slice(0, MOST_MARKS).map((reach) => (
          <path key={reach} className="range" d={classic ? square(reach) : diamond(reach)} />
        ))}
        <path d="M-.1 .25v-.35h.35M.75-.1h.35v.35M1.1 .75v.35h-.35M.25 1.1h-.35v-.35" />
      </g>
      {sensed.map((other) => (
        <circle key={other.id} className="sensed" cx={other.x + 0.5} cy={other.y + 0.5} r={0.62} />
      ))}
      {target && (
        <g className="target">
          <line x1={x + 0.5} y1={y + 0.5} x2={target.x + 0.5} y2={target.y + 0.5} />
          <circle cx={target.x + 0.5} cy={target.y + 0.5} r={0.62} />
        </g>
      )}
    </svg>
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
