import { Text } from "@codemirror/state";
import { expect, test } from "vitest";
import { rangeOf } from "./textEditor";

const doc = Text.of(["🐺 - Wolf", "0-1: within 🐺 many", "  -- NODS --"]);

test.each([
  [2, 6, "within"],
  [2, 13, "🐺"],
  [2, 15, "many"],
  [3, 3, "-- NODS --"],
  [9, 99, ""],
])("line %i, column %i in code points is %j", (line, column, word) => {
  const place = { severity: "error" as const, code: "", path: [], message: "", line, column };
  const { from, to } = rangeOf(place, doc);
  expect(doc.sliceString(from, to)).toBe(word);
});
