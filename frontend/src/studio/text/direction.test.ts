import { expect, test } from "vitest";
import { isolatesIn } from "./direction";

test.each([
  ["#אב.#.ع#", ["א", "ב", "ع"]],
  ["#-אב//גד#", ["א", "ב", "ג", "ד"]],
  ["0-1: within א 4 // כלב רע", ["א", "כלב רע"]],
  ["solid: א ב", ["א", "ב"]],
  ["א - כלב גדול", ["א", "כלב גדול"]],
  ["name: המשחק שלי 2", ["המשחק שלי 2"]],
  ["א-[7, 2]", ["א"]],
  ["H - Heron // wades", []],
])("in %j, these stand by themselves: %j", (line, parts) => {
  expect(isolatesIn(line).map(({ from, to }) => line.slice(from, to))).toEqual(parts);
});
