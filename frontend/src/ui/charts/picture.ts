import { drawPlot } from "./drawing";
import type { Plot } from "./plot";

const SIZE = { width: 720, height: 300 };
const STRIP_HEIGHT = 100;
const SHARPNESS = 2;

/** A PNG, of the same size whatever the screen's. */
export function pictureOf(plot: Plot): Promise<Blob> {
  const canvas = document.createElement("canvas");
  const height = SIZE.height + STRIP_HEIGHT * plot.strips.length;
  drawPlot(canvas, { ...plot, present: null }, { ...SIZE, height }, SHARPNESS);
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("No picture was made."))));
  });
}
