/** The colours in which a fortress is drawn. The server's render/colours.py gives the same. */
import type { Palette } from "../api/types";
import { USUAL_COLOURS } from "../model/look";
import { required } from "../model/required";
import { BOARD, PALETTE } from "../model/vocabulary";

/** The least contrast that WCAG asks of large text and of graphics. */
const LEGIBLE = 3;
/** Of what a palette cannot change: the glyph on a plate, and the edge that sets off a mark. */
export const DARK = required(PALETTE.black);

const BLACK = "#000000";
const WHITE = "#ffffff";
/** How far the floor's dots and the walls' tops stand out. */
const ACCENT_PERCENT = 14;

/** Each is "#rrggbb". */
export class Colours {
  readonly floor: string;
  readonly dot: string;
  readonly wall: string;
  readonly wallTop: string;
  private readonly values = { ...USUAL_COLOURS };

  constructor(palette: Palette = []) {
    for (const { name, value } of palette) this.values[name] = value.toLowerCase();
    this.floor = this.of("floor");
    this.wall = this.of("wall");
    this.dot = this.floor === BOARD.floor ? BOARD.dot : accentOf(this.floor);
    this.wallTop = this.wall === BOARD.wall ? BOARD.wall_top : accentOf(this.wall);
  }

  /** As its maker chose it, for a sprite. */
  of(name: string): string {
    return required(this.values[name]);
  }

  /** For a glyph or a line: lighter or darker, where a palette would hide it. */
  ink(name: string, ground = this.floor): string {
    const colour = this.of(name);
    if (colour === PALETTE[name] && ground === BOARD.floor) return colour;
    const opposite = oppositeOf(ground);
    for (let percent = 0; percent < 100; percent += 5) {
      const shade = mixed(colour, opposite, percent);
      if (contrast(shade, ground) >= LEGIBLE) return shade;
    }
    return opposite;
  }

  /** Whether a mark of this colour needs a dark edge to stand out from the floor. */
  hides(mark: string): boolean {
    return contrast(mark, this.floor) < LEGIBLE;
  }
}

/** WCAG's ratio, from 1 to 21. */
function contrast(first: string, second: string): number {
  const both = [luminance(first), luminance(second)];
  return (Math.max(...both) + 0.05) / (Math.min(...both) + 0.05);
}

export function channelsOf(colour: string): number[] {
  return [1, 3, 5].map((start) => Number.parseInt(colour.slice(start, start + 2), 16));
}

function luminance(colour: string): number {
  const [red = 0, green = 0, blue = 0] = channelsOf(colour)
    .map((channel) => channel / 255)
    .map((share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function oppositeOf(colour: string): string {
  return contrast(WHITE, colour) >= contrast(BLACK, colour) ? WHITE : BLACK;
}

function accentOf(colour: string): string {
  return mixed(colour, oppositeOf(colour), ACCENT_PERCENT);
}

function mixed(colour: string, other: string, percent: number): string {
  const others = channelsOf(other);
  const digits = channelsOf(colour)
    .map((own, place) => own * (100 - percent) + required(others[place]) * percent)
    .map((sum) =>
      Math.floor(sum / 100)
        .toString(16)
        .padStart(2, "0"),
    );
  return `#${digits.join("")}`;
}
