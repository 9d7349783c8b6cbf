import { USUAL_COLOURS } from "../../model/look";

/** Whole palettes to start from. Each gives every colour, so that choosing one leaves none behind. */
export const PALETTES: Record<string, Record<string, string>> = {
  Usual: USUAL_COLOURS,
  Paper: {
    yellow: "#a87400",
    green: "#2f8a35",
    red: "#cc3328",
    sky: "#2a83b8",
    orange: "#c75c0a",
    pink: "#cc4488",
    white: "#857c6a",
    purple: "#7746c2",
    teal: "#0f8577",
    tan: "#a3703a",
    blue: "#2b4fbf",
    grey: "#666c77",
    brown: "#74441f",
    forest: "#1c5a2b",
    slate: "#3d4556",
    black: "#1d1a16",
    wall: "#c4b391",
    floor: "#f4ecd8",
  },
  Dusk: {
    yellow: "#ffe39a",
    green: "#9be0a0",
    red: "#ff7c8a",
    sky: "#a9d4ff",
    orange: "#ffab7a",
    pink: "#ffa8dc",
    white: "#fff0f0",
    purple: "#c9a0ff",
    teal: "#66d4c8",
    tan: "#e8b9a5",
    blue: "#8a9bff",
    grey: "#b5aac9",
    brown: "#b57a78",
    forest: "#56a088",
    slate: "#8577ab",
    black: "#140c24",
    wall: "#563c78",
    floor: "#261a3d",
  },
  Meadow: {
    ...USUAL_COLOURS,
    green: "#9be86e",
    red: "#ff7b70",
    blue: "#7fa5ff",
    brown: "#c48a58",
    forest: "#55b065",
    slate: "#8e99ad",
    wall: "#6b5138",
    floor: "#24452a",
  },
};

/** The one that these colours started from. A file does not say, so it is the one with most in common. */
export function nearestPalette(colourOf: (name: string) => string): Record<string, string> {
  const shared = (palette: Record<string, string>) =>
    Object.entries(palette).filter(([name, value]) => colourOf(name) === value).length;
  return Object.values(PALETTES).reduce((best, one) => (shared(one) > shared(best) ? one : best));
}
