import type uPlot from "uplot";
import "uplot/dist/uPlot.min.css";
import { BOARD, PALETTE } from "../../model/vocabulary";

const WHOLE_STEPS = [1, 10, 100, 1e3, 1e4, 1e5].flatMap((unit) => [unit, 2 * unit, 5 * unit]);

/** Both axes of a chart, on the board's dark ground. */
export function axesFor(frame: HTMLElement): uPlot.Axis[] {
  const axis: uPlot.Axis = {
    stroke: PALETTE.white,
    font: `11px ${getComputedStyle(frame).fontFamily}`,
    grid: { stroke: BOARD.dot, width: 1 },
    ticks: { show: false },
    incrs: WHOLE_STEPS,
    values: (_, values) => values.map((value) => (value < 1000 ? value : `${value / 1000}k`)),
  };
  return [
    { ...axis, size: 24 },
    { ...axis, size: 40, space: 24 },
  ];
}
