import { expect, test } from "vitest";
import { nearestPalette, PALETTES } from "./palettes";

test.each(Object.entries(PALETTES))(
  "%s is still known with any two colours changed",
  (_, palette) => {
    const names = Object.keys(palette);
    for (const changed of names.flatMap((a) => names.map((b) => [a, b]))) {
      const colourOf = (name) => (changed.includes(name) ? "#123456" : palette[name]);
      expect(nearestPalette(colourOf)).toBe(palette);
    }
  },
);
