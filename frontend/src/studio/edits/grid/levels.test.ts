import fc from "fast-check";
import { expect, test } from "vitest";
import { levelsOf, sizeOf } from "../../../model/map";
import { restoreFortress } from "../../../model/restore";
import { firstError } from "../../../model/validation";
import { withLowestVersion } from "../../../model/version";
import { POND, rowsOf } from "../../../testing/fortresses";
import { fortresses } from "../../../testing/random";
import { newDraft } from "../../draft/draft";
import { DraftEditor } from "../../draft/draftEditor";
import { DraftStorage } from "../../draft/draftStorage";
import { commentsIn } from "../../draft/effects";
import {
  addLevel,
  copyLevel,
  editLevel,
  levelAt,
  levelCount,
  moveLevel,
  removeLevel,
} from "./levels";
import { paint, resize } from "./map";
import {
  areaAt,
  areaBetween,
  eraseArea,
  faceArea,
  isIn,
  moveArea,
  paste,
  pieceOf,
} from "./selection";

const SEEDED = { seed: 7, numRuns: 150 };
const at = (x, y) => ({ x, y });
const says = (text) => ({ above: [`// ${text}`], beside: "" });
const point = fc.record({ x: fc.nat(8), y: fc.nat(6) });
const facing = fc.constantFrom("up", "down", "left", "right");

/** Each comment says whose it is. */
function commented(level, name) {
  const lines = ["map", "level_name", "map/1", "map/end"];
  return {
    ...level,
    name,
    comments: lines.map((line) => ({ ...says(`${name} ${line}`), line })),
    instances: level.instances.map((placed, n) => ({
      ...placed,
      comment: says(`${placed.glyph} ${name} ${n}`),
    })),
  };
}

const games = fc.tuple(fortresses, fc.array(fortresses, { maxLength: 3 })).map(([first, more]) => {
  let game = { ...first, comments: [{ ...says("win"), line: "win" }] };
  for (const [place, one] of [first, ...more].entries()) {
    if (place > 0) game = addLevel(game, place);
    game = editLevel(game, place + 1, () => commented(levelAt(one, 1), `L${place}`));
  }
  return withLowestVersion(game);
});

const step = fc.record({
  kind: fc.nat(9),
  one: fc.nat(),
  other: fc.nat(),
  corners: fc.tuple(point, point, point),
  ink: fc.constantFrom(..."ABC#."),
  stacking: fc.boolean(),
  facing,
});

function apply(fortress, { kind, one, other, corners: [a, b, c], ink, stacking, facing }) {
  const [from, to] = [one, other].map((n) => 1 + (n % levelCount(fortress)));
  const source = levelAt(fortress, from);
  const area = areaBetween(a, b, sizeOf(source));
  const here = (change) => editLevel(fortress, from, change);
  return [
    () => addLevel(fortress, from),
    () => copyLevel(fortress, from),
    () => moveLevel(fortress, from, to),
    () => removeLevel(fortress, from),
    () => here((level) => paint(level, [a, b], ink, stacking, facing)),
    () => here((level) => resize(level, { width: c.x + 3, height: c.y + 3 })),
    () => here((level) => moveArea(level, area, c, stacking)),
    () => here((level) => eraseArea(level, area)),
    () => here((level) => faceArea(level, area, facing)),
    () => editLevel(fortress, to, (level) => paste(level, pieceOf(source, area), c, stacking)),
  ][kind]();
}

test("random edits leave a valid fortress with comments on their lines, and undone give the first", () => {
  fc.assert(
    fc.property(games, fc.array(step, { minLength: 5, maxLength: 25 }), (first, steps) => {
      const draftEditor = new DraftEditor(new DraftStorage(), newDraft(first));
      let made = 0;
      for (const one of steps) {
        const edited = withLowestVersion(apply(draftEditor.fortress, one));
        // Stacking can overfill a small map, which is refused.
        expect(firstError(edited) ?? "Too many instances").toMatch(/^Too many instances/);
        made += Number(draftEditor.edit(() => edited));
        const { fortress } = draftEditor;
        expect(fortress.comments).toContainEqual({ ...says("win"), line: "win" });
        for (const place of levelsOf(fortress).keys()) {
          const { name, comments = [], instances } = levelAt(fortress, place + 1);
          const own = name ? ["map", "level_name", "map/1", "map/end"] : [];
          const expected = own.map((line) => ({ ...says(`${name.slice(0, 2)} ${line}`), line }));
          expect(new Set(comments)).toEqual(new Set(expected));
          for (const { glyph, comment } of instances)
            expect(comment?.above[0][3] ?? glyph).toBe(glyph);
        }
      }
      const last = draftEditor.fortress;
      expect(restoreFortress(JSON.parse(JSON.stringify(last)))).toEqual(last);
      expect(draftEditor.state.history.past).toHaveLength(made);
      for (let n = 0; n < made; n++) draftEditor.undo();
      expect(draftEditor.fortress).toEqual(first);
    }),
    SEEDED,
  );
}, 60_000);

test("reordering only reorders", () => {
  fc.assert(
    fc.property(games, fc.nat(), fc.nat(), (game, one, other) => {
      const [from, to] = [one, other].map((n) => 1 + (n % levelCount(game)));
      const moved = moveLevel(game, from, to);
      expect(levelAt(moved, to)).toEqual(levelAt(game, from));
      expect(moveLevel(moved, to, from)).toEqual(game);
    }),
    SEEDED,
  );
});

test("a move carries all that was selected, and changes only where it was and where it lands", () => {
  fc.assert(
    fc.property(games, point, point, point, fc.boolean(), (game, a, b, corner, reversed) => {
      const first = levelAt(game, 1);
      const level = reversed ? { ...first, instances: first.instances.toReversed() } : first;
      const from = areaBetween(a, b, sizeOf(level));
      const to = areaAt(corner, from, sizeOf(level));
      const moved = moveArea(level, from, corner, false);
      expect(pieceOf(moved, to)).toEqual(pieceOf(level, from));
      expect(eraseArea(moved, to)).toMatchObject({
        map: eraseArea(eraseArea(level, from), to).map,
        instances: level.instances.filter((placed) => !isIn(placed, from) && !isIn(placed, to)),
      });
    }),
    SEEDED,
  );
});

test("a move keeps an order of turns that the maker chose", () => {
  const chosen = { ...POND, instances: POND.instances.toReversed() };
  const moved = moveArea(chosen, { x: 4, y: 3, width: 1, height: 1 }, at(2, 1), false);
  expect(moved.instances).toEqual(chosen.instances.with(0, { glyph: "f", x: 2, y: 1 }));
});

test("pasting replaces what it covers, unless it stacks", () => {
  const piece = pieceOf(POND, { x: 3, y: 2, width: 2, height: 2 });
  expect(rowsOf(paste(POND, piece, at(0, 0), false))).toEqual(["....", "ff..", "..ff"]);
  expect(rowsOf(paste(POND, piece, at(0, 0), true))).toEqual(["H...", "ff..", "..ff"]);
});

test("a level that is added and deleted leaves no trace, and an edit of nothing is no step", () => {
  expect(removeLevel(addLevel(POND, 1), 2)).toStrictEqual(POND);
  expect(removeLevel(copyLevel(POND, 1), 1)).toStrictEqual(POND);
  expect(removeLevel(POND, 1)).toBe(POND);
  const comments = ["map", "name", "map/1", "end"].map((line) => ({ ...says(line), line }));
  expect(editLevel({ ...POND, comments }, 1, (level) => level)).toEqual({ ...POND, comments });
});

test("what was said of the first level's list goes with that level", () => {
  const comments = [{ ...says("frogs go last"), line: "instances" }];
  const moved = moveLevel(addLevel({ ...POND, comments }, 1), 2, 1);
  expect(commentsIn(moved)).toEqual(["// frogs go last"]);
  expect(levelAt(moved, 2).comments).toEqual([{ ...says("frogs go last"), line: "map" }]);
});

test("painting turns one who is there, and the usual facing is not written", () => {
  const turned = paint(POND, [at(1, 1)], "H", false, "up");
  expect(turned.instances[0]).toEqual({ glyph: "H", x: 1, y: 1, facing: "up" });
  expect(paint(turned, [at(1, 1)], "H", false, "right")).toStrictEqual(POND);
});
