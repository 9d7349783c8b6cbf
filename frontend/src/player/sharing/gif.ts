import { applyPalette, GIFEncoder } from "gifenc";
import { Painter } from "../../board/painter";
import { blankCanvas, type Look } from "../../board/tiles";
import { BOARD, LIMITS, PALETTE } from "../../model/vocabulary";
import type { Timeline } from "../timeline/timeline";

export const MOST_FRAMES = 600;

const LONGEST_SIDE = 512;
const LARGEST_CELL = 32;
/** Viewers slow down any frame that is shorter. */
const SHORTEST_FRAME_MS = 20;
const LAST_FRAME_MS = 1500;
const LEAVE_IN_PLACE = 1;
const COLOURS = [...Object.values(BOARD), ...Object.values(PALETTE)].map((hex) =>
  [1, 3, 5].map((start) => Number.parseInt(hex.slice(start, start + 2), 16)),
);
const UNCHANGED = COLOURS.length;

/** The ticks up to `last`, a frame for each. It yields after every frame, and the file at the end. */
export function* gifOf(
  timeline: Timeline,
  last: number,
  look: Look,
  speed: number,
): Generator<BlobPart> {
  const { program } = timeline;
  const side = LIMITS.sprite_side;
  const fitting = Math.floor(LONGEST_SIDE / Math.max(program.width, program.height) / side) * side;
  const cell = Math.min(LARGEST_CELL, fitting);
  const width = program.width * cell;
  const height = program.height * cell;
  const painter = new Painter(program, look, cell, false);
  const context = blankCanvas(width, height, { willReadFrequently: true });
  const encoder = GIFEncoder();
  let before: Uint8Array | null = null;
  for (const state of timeline.states(Math.max(0, last - MOST_FRAMES + 1), last)) {
    painter.paint(context, state);
    const pixels = applyPalette(context.getImageData(0, 0, width, height).data, COLOURS);
    encoder.writeFrame(before ? changesFrom(before, pixels) : pixels, width, height, {
      palette: before ? undefined : [...COLOURS, [0, 0, 0]],
      delay: state.tick === last ? LAST_FRAME_MS : Math.max(SHORTEST_FRAME_MS, 1000 / speed),
      transparent: before !== null,
      transparentIndex: UNCHANGED,
      dispose: LEAVE_IN_PLACE,
    });
    before = pixels;
    yield "";
  }
  encoder.finish();
  yield encoder.bytes();
}

function changesFrom(before: Uint8Array, pixels: Uint8Array): Uint8Array {
  return pixels.map((colour, place) => (colour === before[place] ? UNCHANGED : colour));
}
