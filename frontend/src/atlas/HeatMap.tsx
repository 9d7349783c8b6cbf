import { type KeyboardEvent, type MouseEvent, useLayoutEffect, useRef } from "react";
import { cellUnder } from "../board/cells";
import { ARROWS } from "../ui/input/arrows";
import type { Archive, Elite } from "./elites";

interface HeatMapProps {
  archive: Archive;
  picked: Elite;
  onPick: (elite: Elite) => void;
}

/** From dark to light, so that it reads without its hues too. */
const colourAt = (share: number) => `oklch(${42 + 52 * share}% 0.14 ${300 - 200 * share})`;

/** A cell for each elite, lighter for fitter. The second measure grows upward. */
export function HeatMap({ archive, picked, onPick }: HeatMapProps) {
  const { side, elites, measures, bounds } = archive;
  const canvas = useRef<HTMLCanvasElement>(null);
  const best = elites.reduce((most, { fitness }) => Math.max(most, fitness), 0);
  const [x, y] = picked.cell;

  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context) return;
    for (const { cell, fitness } of elites) {
      context.fillStyle = colourAt(fitness / (best || 1));
      context.fillRect(cell[0], side - 1 - cell[1], 1, 1);
    }
  }, [elites, side, best]);

  /** So that an empty cell leads somewhere too. */
  function pickNearest(toX: number, toY: number, among: readonly Elite[]) {
    const away = ({ cell }: Elite) => Math.hypot(cell[0] - toX, cell[1] - toY);
    const [nearest] = among.toSorted((a, b) => away(a) - away(b));
    if (nearest) onPick(nearest);
  }

  function onClick(event: MouseEvent) {
    const under = cellUnder(event, { width: side, height: side });
    if (event.detail > 0) pickNearest(under.x, side - 1 - under.y, elites);
  }

  function onKeyDown(event: KeyboardEvent) {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    const ahead = elites.filter(({ cell }) => (cell[0] - x) * step.x - (cell[1] - y) * step.y > 0);
    pickNearest(x + step.x, y - step.y, ahead);
  }

  const share = (cell: number) => `${(100 * (cell + 0.5)) / side}%`;
  return (
    <figure className="heat-map small">
      <Axis name={measures[1]} bounds={bounds[1]} />
      <button
        type="button"
        aria-label="The archive. Click a cell, or use the arrows."
        onClick={onClick}
        onKeyDown={onKeyDown}
      >
        <canvas ref={canvas} width={side} height={side} />
        <span style={{ left: share(x), bottom: share(y) }} />
      </button>
      <Axis name={measures[0]} bounds={bounds[0]} />
      <figcaption className="muted">
        {elites.length.toLocaleString("en")} elites. Lighter cells are fitter, and the best fitness
        is {best}. Click one to watch it.
      </figcaption>
    </figure>
  );
}

function Axis({ name, bounds: [least, most] }: { name: string; bounds: [number, number] }) {
  return (
    <p>
      <span>{least}</span>
      <strong>{name}</strong>
      <span>{most}</span>
    </p>
  );
}
