import fc from "fast-check";
import jsQR from "jsqr";
import { expect, test } from "vitest";
import { required } from "../../model/required";
import { qrModules } from "./qr";

const SCALE = 3;
const LONGEST = 2953;

function scan(modules: boolean[][]): string | undefined {
  const side = modules.length * SCALE;
  const pixels = new Uint8ClampedArray(side * side * 4).map((_, byte) => {
    const [x, y] = [(byte >> 2) % side, (byte >> 2) / side];
    return modules[Math.floor(y / SCALE)]?.[Math.floor(x / SCALE)] ? 0 : 255;
  });
  return jsQR(pixels, side, side)?.data;
}

test("another library reads any link back", () => {
  const links = fc.webUrl({ withFragments: true, size: "medium" });
  fc.assert(
    fc.property(links, (link) => scan(required(qrModules(link))) === link),
    { seed: 1, numRuns: 10 },
  );
});

test("the longest text is read back, and a longer one gets no code", () => {
  const text = "a".repeat(LONGEST);
  expect(scan(required(qrModules(text)))).toBe(text);
  expect(qrModules(`${text}a`)).toBeNull();
});
