import uPlot from "uplot";
import { lineColourOf } from "../../board/tiles";
import type { Program } from "../../engine/program";
import type { Size } from "../../model/map";
import { BOARD } from "../../model/vocabulary";
import { axesFor } from "../../ui/chartAxes";
import { intervalsOf } from "../timeline/intervals";
import type { Timeline } from "../timeline/timeline";

const SHORTEST_SPAN = 10;
/** In hexadecimal. Bands must show through each other. */
const BAND_OPACITY = "28";

export class PopulationChart {
  private readonly plot: uPlot;
  private tick = 0;
  private end = 0;

  constructor(
    frame: HTMLElement,
    private readonly program: Program,
    onPick: (tick: number) => void,
  ) {
    // For each entity, its greatest counts and then its least, with a band between them.
    const series = program.entities.flatMap((entity) => {
      const line = {
        stroke: lineColourOf(entity, program.fortress),
        width: 1.5,
        points: { show: false },
      };
      return [line, { ...line }];
    });
    const bands = program.entities.map(
      (entity): uPlot.Band => ({
        series: [2 * entity.number + 1, 2 * entity.number + 2],
        fill: `${lineColourOf(entity, program.fortress)}${BAND_OPACITY}`,
      }),
    );
    const options: uPlot.Options = {
      width: 0,
      height: 0,
      series: [{ label: "tick" }, ...series],
      bands,
      scales: {
        x: { time: false, range: () => [0, Math.max(SHORTEST_SPAN, this.end)] },
        y: { range: (_, __, most) => [0, Math.ceil(1.05 * most + 1)] },
      },
      axes: axesFor(frame),
      legend: { show: false },
      cursor: { y: false, drag: { x: false }, points: { show: false } },
      hooks: { draw: [() => this.drawPresent()] },
    };
    this.plot = new uPlot(options, [], frame);
    this.plot.over.addEventListener("click", ({ offsetX }) => {
      onPick(Math.round(this.plot.posToVal(offsetX, "x")));
    });
  }

  show(timeline: Timeline, tick: number, size: Size): void {
    if (timeline.program !== this.program) return;
    this.tick = tick;
    this.end = timeline.end;
    if (size.width !== this.plot.width || size.height !== this.plot.height) this.plot.setSize(size);
    const { ticks, ranges } = intervalsOf(timeline);
    const lines = ranges.flatMap((range) => [
      range.map(({ greatest }) => greatest),
      range.map(({ least }) => least),
    ]);
    this.plot.setData([ticks, ...lines]);
  }

  destroy(): void {
    this.plot.destroy();
  }

  private drawPresent(): void {
    const { ctx, bbox } = this.plot;
    ctx.save();
    ctx.fillStyle = BOARD.wall_top;
    ctx.fillRect(this.plot.valToPos(this.tick, "x", true) - 1, bbox.top, 2, bbox.height);
    ctx.restore();
  }
}
