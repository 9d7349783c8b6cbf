import { applyPalette, GIFEncoder } from "gifenc";
import type { Palette } from "../../api/types";
import { Camera } from "../../board/camera";
import { Colours, channelsOf, DARK } from "../../board/colours";
import { Film } from "../../board/painting/film";
import type { Look } from "../../board/tiles";
import { required } from "../../model/required";
import { BOARD, LIMITS, PALETTE } from "../../model/vocabulary";
import type { Timeline } from "../timeline/timeline";

export const MOST_FRAMES = 600;

const LONGEST_SIDE = 512;
const LARGEST_CELL = 32;
/** Viewers slow down any frame that is shorter. */
const SHORTEST_FRAME_MS = 20;
const LAST_FRAME_MS = 1500;
const LEAVE_IN_PLACE = 1;

/** The ticks up to `last`, a frame for each. It yields after every frame, and the file at the end. */
export function* gifOf(
  timeline: Timeline,
  last: number,
  look: Look,
  speed: number,
): Generator<BlobPart> {
  const { program } = timeline;
  const camera = new Camera(program);
  const { width: columns, height: rows } = camera.screenful;
  const side = LIMITS.sprite_side;
  const fitting = Math.floor(LONGEST_SIDE / Math.max(columns, rows) / side) * side;
  const cell = Math.min(LARGEST_CELL, fitting);
  // A file is the same for all who make it.
  const film = new Film(camera, { ...look, still: false }, cell, { willReadFrequently: true });
  const { context } = film;
  const { width, height } = context.canvas;
  const colours = coloursIn(program.fortress.palette);
  const unchanged = colours.length;
  const encoder = GIFEncoder();
  let before: Uint8Array | null = null;
  const first = Math.max(0, last - MOST_FRAMES + 1);
  // The view stays where the player was last seen, which may be before the first frame.
  for (const state of camera.follows ? timeline.states(0, first) : []) {
    camera.follow(state);
    yield "";
  }
  for (const state of timeline.states(first, last)) {
    film.paint(state);
    const pixels = applyPalette(context.getImageData(0, 0, width, height).data, colours);
    encoder.writeFrame(before ? changesFrom(before, pixels, unchanged) : pixels, width, height, {
      palette: before ? undefined : [...colours, [0, 0, 0]],
      delay: state.tick === last ? LAST_FRAME_MS : Math.max(SHORTEST_FRAME_MS, 1000 / speed),
      transparent: before !== null,
      transparentIndex: unchanged,
      dispose: LEAVE_IN_PLACE,
    });
    before = pixels;
    yield "";
  }
  encoder.finish();
  yield encoder.bytes();
}

/** All that the painter may use, as red, green and blue. */
function coloursIn(palette: Palette | undefined): number[][] {
  const colours = new Colours(palette);
  const own = Object.keys(PALETTE).flatMap((name) => [colours.of(name), colours.ink(name)]);
  const ground = [colours.floor, colours.dot, colours.wall, colours.wallTop];
  const marks = [BOARD.controlled, BOARD.floor, DARK, required(PALETTE.white)];
  return [...new Set([...ground, ...own, ...marks])].map(channelsOf);
}

function changesFrom(before: Uint8Array, pixels: Uint8Array, unchanged: number): Uint8Array {
  return pixels.map((colour, place) => (colour === before[place] ? unchanged : colour));
}
