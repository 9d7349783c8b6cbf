import type { RunState } from "../../engine/runState";
import type { Camera } from "../camera";
import { blankCanvas, type Look } from "../tiles";
import { Painter } from "./painter";

/** A canvas of its own, on which a run is painted as a camera sees it. */
export class Film {
  readonly context: CanvasRenderingContext2D;
  private latest: { x: number; y: number; painter: Painter } | null = null;

  constructor(
    private readonly camera: Camera,
    private readonly look: Look,
    private readonly cell: number,
    settings?: CanvasRenderingContext2DSettings,
  ) {
    const { width, height } = camera.screenful;
    this.context = blankCanvas(width * cell, height * cell, settings);
  }

  paint(state: RunState): void {
    const screenful = this.camera.follow(state);
    const { x, y } = screenful;
    if (this.latest?.x !== x || this.latest.y !== y) {
      const painter = new Painter(this.camera.program, this.look, this.cell, false, screenful);
      this.latest = { x, y, painter };
    }
    this.latest.painter.paint(this.context, state);
  }
}
