import type { Creature } from "../../api/types";
import { BOARD, PALETTE } from "../../model/vocabulary";

const INPUTS = ["ahead", "left", "up", "red", "green", "blue", "energy", "age"];
const OUTPUTS = ["yaw", "pitch", "go", "brake", "eat", "mate", "fight", "signal"];
const FIRST_LAYER = 8;
const WIDTH = 336;
const HEIGHT = 190;
const RADIUS = 7;
const STRONGEST_WEIGHT = 16;

const inkOf = (value: number) => (value < 0 ? PALETTE.sky : PALETTE.orange);
const spot = (place: number, count: number, row: number) => ({
  x: (WIDTH * (place + 0.5)) / count,
  y: 26 + 46 * row,
});

/** Inputs at the top and outputs at the bottom. Orange is above zero, and blue below. */
export function Network({
  creature: { signals, sources, weights, outputs, deed },
}: {
  creature: Creature;
}) {
  const spots = signals.map((_, place) => {
    const neuron = place - INPUTS.length;
    if (neuron < 0) return spot(place, INPUTS.length, 0);
    return neuron < FIRST_LAYER
      ? spot(neuron, FIRST_LAYER, 1)
      : spot(neuron - FIRST_LAYER, sources.length - FIRST_LAYER, 2);
  });
  const ends = outputs.map((_, place) => spot(place, OUTPUTS.length, 3));
  const wires = [
    ...sources.flatMap((some, neuron) =>
      some.map((from, way) => ({
        from,
        to: spots[INPUTS.length + neuron],
        weight: weights[neuron]?.[way] ?? 0,
      })),
    ),
    ...outputs.map((from, place) => ({ from, to: ends[place], weight: STRONGEST_WEIGHT / 2 })),
  ];
  const cells = [
    ...spots.map((at, place) => ({ at, value: signals[place] ?? 0, name: INPUTS[place], dy: -13 })),
    ...ends.map((at, place) => ({
      at,
      value: signals[outputs[place] ?? 0] ?? 0,
      name: OUTPUTS[place],
      dy: 20,
    })),
  ];
  return (
    <svg className="network" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label="Its network">
      {[...wires.entries()].map(([key, { from, to = { x: 0, y: 0 }, weight }]) => {
        const { x, y } = spots[from] ?? to;
        const flow = weight * (signals[from] ?? 0);
        // Bowed within a row, or it would lie over its neighbours.
        const bow = y === to.y ? 18 : 0;
        return (
          <path
            key={key}
            d={`M${x} ${y}Q${(x + to.x) / 2} ${(y + to.y) / 2 + bow} ${to.x} ${to.y}`}
            fill="none"
            stroke={inkOf(flow)}
            opacity={0.1 + Math.abs(flow) / STRONGEST_WEIGHT}
          />
        );
      })}
      {[...cells.entries()].map(([key, { at, value, name, dy }]) => (
        <g key={key} transform={`translate(${at.x} ${at.y})`}>
          <circle
            r={RADIUS}
            fill={BOARD.floor}
            stroke={name === deed ? PALETTE.white : BOARD.wall_top}
            strokeWidth={2}
          />
          <circle r={RADIUS - 1} fill={inkOf(value)} opacity={Math.abs(value)} />
          <text y={dy} fill={PALETTE.white} fontWeight={name === deed ? 700 : 400}>
            {name}
          </text>
        </g>
      ))}
    </svg>
  );
}
