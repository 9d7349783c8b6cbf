import { expect, test } from "vitest";
import { entity, room } from "../../testing/fortresses";
import { CONDITIONS } from "../vocabulary";
import { judge } from "./faults";
import { literalsIn } from "./literals";
import { Naming } from "./naming";
import { suggest } from "./suggestions";

const number = (name) => ({ name, start: 0, least: null, most: null, shown: false, slider: false });
const HERON = { ...entity("H", "idle"), name: "Grey Heron", numbers: [number("energy")] };
const FROG = { ...entity("f", "idle"), name: "Frog", numbers: [number("fat")] };
const POND = room(["Hf"], [HERON, FROG], { numbers: [number("score")] });
const IN_RULE = new Naming(POND, HERON);
const IN_GOAL = new Naming(POND);
const offered = (text, naming = IN_RULE) => suggest(text, naming).map(({ label }) => label);

test.each([
  ["count f", "count Frog"],
  ["COUNT frogs×2", "count Frog * 2"],
  ["count grey heron within Energy", "count Grey Heron within energy"],
  ["its energy ÷ its age", "energy / age"],
  ["fat of Frog", "fat of Frog"],
  ["random 0 to 2 * score", "(random 0 to 2) * score"],
])("%j is shown as %j", (typed, shown) => {
  expect(IN_RULE.write(judge(typed, IN_RULE).value)).toBe(shown);
});

test.each([
  ["energy /", "A number or its name must come next."],
  ["energy // 2", "To divide, write a single “/”."],
  ["score += 1", "Leave out the “=”: this takes only a value."],
  ["energy * 0.3", "0.3 is not a whole number. For a part, write as in “energy * 3 / 10”."],
  ["(1 + 2", "A “)” is missing."],
  ["2 energy", "“energy” cannot stand there. Join values with a sign, such as + or *."],
  ["count Toad", "No entity is called “Toad”."],
  ["speed", "There is no number “speed” yet."],
  ["fat", "“fat” is each Frog's own. For the nearest one's, write “fat of Frog”."],
  ["energy of f", "Frog has no number “energy”."],
  ["101", "Use a number from 0 to 100."],
  ["2.555", "Use at most 2 decimals."],
])("%j is refused with: %s", (typed, message) => {
  expect(judge(typed, IN_RULE, CONDITIONS.chance.slots[0]).fault.message).toBe(message);
});

test("completion offers what may come next, and only what may be used there", () => {
  expect(offered("2 * en")).toEqual(["energy"]);
  expect(offered("count ")).toEqual(["Grey Heron", "Frog"]);
  expect(offered("count grey h")).toEqual(["Grey Heron"]);
  expect(offered("fat of ")).toEqual(["Frog"]);
  expect(offered("count Frog a")).toEqual(["around"]);
  expect(offered("12")).toEqual([]);
  expect(offered("", IN_GOAL)).toEqual(["score", "ticks", "level", "count …"]);
});

test("taking suggestions, whichever they are, never leads to a dead end", () => {
  let texts = [""];
  for (let step = 0; step < 3; step++) {
    texts = texts.flatMap((text) =>
      suggest(text, IN_RULE).map((one) => `${text.slice(0, one.from)}${one.text.trim()} `),
    );
    expect(texts.length).toBeGreaterThan(0);
    const isStuck = (text) => judge(text, IN_RULE).fault && offered(text).length === 0;
    expect(texts.filter(isStuck)).toEqual([]);
  }
});

test("each literal can be replaced by itself alone", () => {
  const { value } = judge("2 + count f within 2 * -3", IN_RULE);
  expect(literalsIn(value).map((one) => [one.number, IN_RULE.write(one.replaced(9))])).toEqual([
    [2, "9 + (count Frog within 2) * -3"],
    [2, "2 + (count Frog within 9) * -3"],
    [-3, "2 + (count Frog within 2) * 9"],
  ]);
});
