import uPlot from "uplot";
import { colourOf } from "../../board/tiles";
import type { Program } from "../../engine/program";
import type { Size } from "../../model/map";
import { BOARD, PALETTE } from "../../model/vocabulary";
import { labelOf } from "../../model/wording";
import { axesFor } from "../../ui/axes";
import type { Timeline } from "../run/timeline";

/** About one to a pixel. The CSV file has every tick. */
const MOST_POINTS = 500;
const SHORTEST_SPAN = 10;

export class Chart {
  private readonly plot: uPlot;
  private tick = 0;

  constructor(
    frame: HTMLElement,
    private readonly program: Program,
    onPick: (tick: number) => void,
  ) {
    const series = program.entities.map((entity) => ({
      label: labelOf(entity.definition),
      stroke: PALETTE[colourOf(entity)],
      width: 2,
      points: { show: false },
    }));
    const options: uPlot.Options = {
      width: 0,
      height: 0,
      series: [{ label: "tick" }, ...series],
      scales: {
        x: { time: false, range: (_, __, end) => [0, Math.max(SHORTEST_SPAN, end)] },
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

  show({ populations, end, program }: Timeline, tick: number, size: Size): void {
    if (program !== this.program) return;
    this.tick = tick;
    // A power of two, so that the same ticks stand for the rest as the run grows.
    const stride = 2 ** Math.ceil(Math.log2(Math.max(1, end / MOST_POINTS)));
    const ticks = Array.from({ length: Math.ceil(end / stride) + 1 }, (_, place) =>
      Math.min(place * stride, end),
    );
    const counts = program.entities.map((entity) =>
      ticks.map((at) => populations.count(at, entity)),
    );
    if (size.width !== this.plot.width || size.height !== this.plot.height) this.plot.setSize(size);
    this.plot.setData([ticks, ...counts]);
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
