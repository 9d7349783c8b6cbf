import fc from "fast-check";
import { expect, test } from "vitest";
import { Colours } from "../../board/colours";
import { USUAL_COLOURS } from "../../model/look";
import { firstError } from "../../model/validation";
import { withLowestVersion } from "../../model/version";
import { PALETTE } from "../../model/vocabulary";
import { fingerprintOf } from "../../player/storage/fingerprint";
import { POND } from "../../testing/fortresses";
import { PALETTES } from "../look/palettes";
import {
  addSecondFrame,
  flipAcross,
  paintable,
  paintPixels,
  removeFrame,
  setWithFacing,
} from "./grid/sprite";
import { readColour, setColours, setGroundSprite } from "./look";

const DOT = paintPixels(paintable(null, "red"), 0, [{ x: 0, y: 0 }], "1", false);

test("any colours can be set, change no fingerprint, and can be set back", () => {
  const value = fc.nat(2 ** 24 - 1).map((n) => `#${n.toString(16).padStart(6, "0")}`);
  const values = fc.dictionary(fc.constantFrom(...Object.keys(USUAL_COLOURS)), value);
  const classic = { ...POND, rules: "classic" };
  const property = fc.property(values, values, (first, second) => {
    const edited = withLowestVersion(setColours(setColours(classic, first), second));
    const colours = new Colours(edited.palette);
    for (const [name, set] of Object.entries({ ...first, ...second })) {
      expect(colours.of(name)).toBe(set);
    }
    expect([firstError(edited), fingerprintOf(edited)]).toEqual([
      undefined,
      fingerprintOf(classic),
    ]);
    expect(withLowestVersion(setColours(edited, USUAL_COLOURS))).toStrictEqual(classic);
  });
  fc.assert(property, { seed: 1 });
});

test("a colour's comment outlasts a return to the usual value", () => {
  const comment = { above: [], beside: "// blood" };
  const own = { ...POND, palette: [{ name: "red", value: "#800000", comment }] };
  expect(setColours(own, USUAL_COLOURS).palette).toEqual([
    { name: "red", value: PALETTE.red, comment },
  ]);
});

test("only a colour's code is read as one", () => {
  const typed = ["#AaBb01", " a0f ", "#12345", "red", "#123456;x", ""];
  expect(typed.map(readColour)).toEqual(["#aabb01", "#aa00ff", ...Array(4).fill(undefined)]);
});

test.each(Object.entries(PALETTES))("the palette %s is whole and legible as it is", (_, values) => {
  expect(Object.keys(values).sort()).toEqual(Object.keys(USUAL_COLOURS).sort());
  const colours = new Colours(setColours(POND, values).palette);
  const adjusted = Object.keys(PALETTE).filter((name) => colours.ink(name) !== values[name]);
  expect(adjusted.filter((name) => name !== "black")).toEqual([]);
});

test("a ground sprite goes with its comments, and leaves the other's", () => {
  const comments = ["wall_sprite", "wall_sprite/2", "floor_sprite"].map((line) => ({
    line,
    above: ["// x"],
    beside: "",
  }));
  const both = { ...POND, wall_sprite: DOT, floor_sprite: DOT, comments };
  expect(setGroundSprite(both, "wall_sprite", null)).toStrictEqual({
    ...POND,
    floor_sprite: DOT,
    comments: comments.slice(2),
  });
});

test("an edit changes only the frame in hand, and keeps what the sprite does", () => {
  const two = paintable(setWithFacing(addSecondFrame(DOT), "turns"), "red");
  const edited = paintPixels(flipAcross(two, 1), 1, [{ x: 1, y: 0 }], "2", true);
  expect([edited.rows[0], edited.second_rows[0]]).toEqual(["1.......", ".2....21"]);
  expect(edited.with_facing).toBe("turns");
  expect(removeFrame(edited, 0).rows[0]).toBe(".2....21");
  expect(setWithFacing(removeFrame(edited, 1), "stays")).toStrictEqual(DOT);
  expect(removeFrame(DOT, 0)).toBeNull();
});
