import type { Size } from "../../model/map";
import { drawPlot } from "./drawing";
import { GAP, prepared, ROW, write } from "./pen";
import type { Plot } from "./plot";

type Draw = (canvas: HTMLCanvasElement, size: Size, ratio: number) => unknown;

const SIZE = { width: 720, height: 300 };
const STRIP_HEIGHT = 100;
const SHARPNESS = 2;

/** A PNG, of the same size whatever the screen's. */
export function pictureOf(plot: Plot): Promise<Blob> {
  const canvas = document.createElement("canvas");
  const height = SIZE.height + STRIP_HEIGHT * plot.strips.length;
  drawPlot(canvas, { ...plot, present: null }, { ...SIZE, height }, SHARPNESS);
  return pngOf(canvas);
}

/** Charts one above another, under a caption. */
export function pictureOfSeveral(caption: string, charts: readonly Draw[]): Promise<Blob> {
  const canvas = document.createElement("canvas");
  const size = { ...SIZE, height: SIZE.height + STRIP_HEIGHT };
  const top = 2 * ROW;
  const context = prepared(
    canvas,
    { ...size, height: top + size.height * charts.length },
    SHARPNESS,
  );
  write(context, caption, GAP, ROW, "left");
  for (const [place, draw] of charts.entries()) {
    const part = document.createElement("canvas");
    draw(part, size, SHARPNESS);
    context.drawImage(part, 0, top + place * size.height, size.width, size.height);
  }
  return pngOf(canvas);
}

function pngOf(canvas: HTMLCanvasElement): Promise<Blob> {
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("No picture was made."))));
  });
}
