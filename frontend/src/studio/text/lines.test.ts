import { expect, test } from "vitest";
import { commentStart } from "./lines";

const commentIn = (line, block) => line.slice(commentStart(line, block));

test.each([
  ["INIT FORT", "  // note"],
  ["FORTRESS", "win: no f // note"],
  ["NODES", "0: chase / // note"],
  ["NODES", "-- EDGES -- // note"],
  ["EDGES", "0 - 1: within f 4// note"],
  ["INIT ENT POS", "H-[1, 2] // note"],
  ["FORTRESS LEVEL", "H-[1, 2] up // note"],
  ["FORTRESS COLORS", "H: white // note"],
  ["FORTRESS SPRITES", ".2....2. // note"],
  ["FORTRESS LAYOUT", "H: 0=0,0 // note"],
])("under %s, %j ends with a comment", (block, line) => {
  expect(commentIn(line, block)).toBe("// note");
});

test.each([
  ["FORTRESS", "name: This // that"],
  ["FORTRESS", "Notes : see https://example.org"],
  ["FORTRESS", "seed: a//b"],
  ["FORTRESS", "H - Heron // Stork"],
  ["EDGES", "H - Heron // Stork"],
  ["INIT FORT", "#.//.#"],
  ["FORTRESS ORIGINS", "H: a//1"],
])("under %s, the slashes in %j are only text", (block, line) => {
  expect(commentIn(line, block)).toBe("");
});
