import { expect, test } from "vitest";
import { findRows } from "./finding";

const row = (labels, more = {}) => ({
  meaning: "",
  choices: labels.map((label) => ({ label, value: label })),
  ...more,
});
const found = (rows, search) =>
  findRows(rows, search).flatMap(({ choices }) => choices.map(({ label }) => label));

test("a word is found by its beginning, unless its script has no spaces", () => {
  const rows = [row(["create", "eat it", "黒猫"])];
  expect([found(rows, "EAT"), found(rows, "猫")]).toEqual([["eat it"], ["黒猫"]]);
});

test("an exact label comes first, and one that only a keyword finds comes last", () => {
  const rows = [row(["catch"], { keyword: "take" }), row(["take it here"]), row(["take"])];
  expect(found(rows, "take")).toEqual(["take", "take it here", "catch"]);
});

test("typing searches the fuller list", () => {
  const rows = [row(["chase …"], { sought: row(["chase a Frog", "chase a Reed"]).choices })];
  expect([found(rows, ""), found(rows, "reed ch")]).toEqual([["chase …"], ["chase a Reed"]]);
});
