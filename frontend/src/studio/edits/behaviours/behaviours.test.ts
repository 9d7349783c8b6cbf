import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Program } from "../../../engine/program";
import { newRun } from "../../../engine/run";
import { Simulation } from "../../../engine/simulation";
import { firstError } from "../../../model/validation";
import { withLowestVersion } from "../../../model/version";
import { entity, linesOf, POND, room } from "../../../testing/fortresses";
import { addBehaviour } from "./adding";
import { BEHAVIOURS } from "./table";

const FIELD = [".......", ".a..b..", ".......", "......."];
const SEEDS = ["1", "2", "3", "4", "5"];

/** Two entities that only wait, with behaviours given to `a` and aimed at `b`. */
function taught(names, rows = FIELD, b = entity("b", "idle")) {
  const plain = room(rows, [entity("a", "idle"), b], { inactive_limit: 1000 });
  return names.reduce((fortress, name) => addBehaviour(fortress, name, 0, 1), plain);
}

function run(fortress, ticks, { seed = "1", keys = "" } = {}) {
  const simulation = Simulation.start(new Program(fortress), newRun(seed));
  for (let tick = 0; tick < ticks; tick++) simulation.step(keys[tick] ?? null);
  const { instances, status, numbers } = simulation.frame();
  const all = (glyph) => instances.filter((instance) => instance.glyph === glyph);
  return { a: all("a"), b: all("b"), status, numbers };
}

const gap = ({ a: [a], b: [b] }) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

test("a wanderer ends up in many places", () => {
  const ends = SEEDS.map((seed) => JSON.stringify(run(taught(["wander"]), 30, { seed }).a));
  expect(new Set(ends).size).toBeGreaterThan(2);
});

test.each(["hunt", "collect"])("to %s gets round a wall to the target", (name) => {
  const walled = taught([name], [".......", ".a.#.b.", "......."]);
  expect(SEEDS.map((seed) => run(walled, 120, { seed }).b.length)).toEqual([0, 0, 0, 0, 0]);
});

test("a solid target is hunted from next door", () => {
  expect(run(taught(["hunt"], FIELD, { ...entity("b", "idle"), solid: true }), 60).b).toEqual([]);
});

test("a player collects without losing a turn", () => {
  const { a, b } = run(taught(["be the player", "collect"]), 5, { keys: "RRRRR" });
  expect([a[0].x, b]).toEqual([7, []]);
});

test("it flees four steps, and then rests", () => {
  expect(gap(run(taught(["flee"], ["ba......."]), 20))).toBe(5);
});

test("a guard chases what comes close, and nothing else", () => {
  expect(gap(run(taught(["guard"]), 9))).toBe(0);
  expect(gap(run(taught(["guard"], ["a....b"]), 9))).toBe(5);
});

test.each([[["multiply"]], [["wander", "multiply"]]])(
  "%j fills a room without bursting it",
  (names) => {
    for (const seed of SEEDS) {
      const { a, status } = run(taught(names), 500, { seed });
      expect([a.length > 4, status]).toEqual([true, "running"]);
    }
  },
);

test("to be pushed makes the player a pusher", () => {
  const crate = taught(["be pushed"], ["ba..."], entity("b", "play_move"));
  expect(run(crate, 2, { keys: "RR" }).a[0].x).toBe(4);
});

test("a hunter that becomes the player stops chasing, but still eats", () => {
  const played = addBehaviour(POND, "be the player", 0, 0).entities[0];
  expect(linesOf(played)).toEqual(["play_move", "take f", "1-0: none", "0-1: touch f"]);
});

test("any few behaviours, on either entity, leave a fortress that runs", () => {
  const step = fc.tuple(fc.constantFrom(...Object.keys(BEHAVIOURS)), fc.nat(1));
  const check = (steps) => {
    const add = (fortress, [name, self]) => addBehaviour(fortress, name, self, 1 - self);
    expect(firstError(withLowestVersion(steps.reduce(add, POND)))).toBeUndefined();
  };
  fc.assert(fc.property(fc.array(step, { minLength: 3, maxLength: 6 }), check), {
    seed: 1,
    numRuns: 200,
  });
});

/** Each step is a behaviour, who gets it, and its target. */
function made(rows, ...steps) {
  const plain = room(rows, [entity("a", "idle"), entity("b", "idle")], { inactive_limit: 1000 });
  return steps.reduce((fortress, step) => addBehaviour(fortress, ...step), plain);
}

const inBothOrders = (one, other) => [[[one, other]], [[other, one]]];

test("the last coin stops being counted in the tick that it is reached", () => {
  const game = {
    ...taught(["be the player", "collect"], ["a.b"]),
    win: POND.win.map((term) => ({ ...term, target: "b" })),
  };
  expect([1, 2].map((ticks) => run(game, ticks, { keys: "RR" }).status)).toEqual([
    "running",
    "won",
  ]);
});

test.each(inBothOrders(["be the player", 0, 0], ["hunt", 1, 0]))(
  "a player cannot walk through its hunter: %j",
  (steps) => {
    for (const row of ["ab..", "..ba"]) {
      const keys = row.startsWith("a") ? "R" : "L";
      expect(run(made([row], ...steps), 1, { keys }).a).toEqual([]);
    }
  },
);

test.each(inBothOrders(["have health", 0, 1], ["hunt", 1, 0]))(
  "a hunter wears down one with health: %j",
  (steps) => {
    const duel = made(["a#", "b#"], ["be the player", 0, 0], ...steps);
    const healths = [2, 3, 4].map(
      (ticks) => run(duel, ticks, { keys: "...." }).a[0]?.numbers.health,
    );
    expect(healths).toEqual([2, 1, undefined]);
  },
);

test("one with health against bullets takes three", () => {
  const range = made(["a...b"], ["be the player", 0, 0], ["shoot", 0, 1], ["have health", 1, 2]);
  expect(
    ["X.X.", "X.X.X"].map((keys) => run(range, 12, { keys: keys.padEnd(12, ".") }).b.length),
  ).toEqual([1, 0]);
});

test("collecting, scoring and eating one thing all count it", () => {
  const fortress = taught(["collect", "keep score", "eat and starve"], ["a.b.b"]);
  const { a, b, numbers } = run(fortress, 25);
  expect([b, numbers.score, a[0].numbers.energy > 5]).toEqual([[], 2, true]);
});

test("each shooter has its own bullet, and all share the Key and the Door", () => {
  const steps = [
    ["shoot", 0, 1],
    ["shoot", 1, 0],
    ["key and door", 0, 0],
    ["key and door", 1, 1],
  ];
  const fortress = made(FIELD, ...steps);
  expect(fortress.entities.slice(2).map(({ name }) => name)).toEqual([
    "Bullet",
    "b Bullet",
    "Key",
    "Door",
  ]);
  expect(steps.reduce((old, step) => addBehaviour(old, ...step), fortress)).toEqual(fortress);
});

test("a number takes another name where its own means something else", () => {
  const Energy = { name: "Energy", start: 5, least: null, most: null, shown: false, slider: false };
  const fortress = addBehaviour({ ...POND, numbers: [Energy] }, "eat and starve", 0, 1);
  expect(fortress.entities[0].numbers.map(({ name }) => name)).toEqual(["energy_2"]);
  expect(firstError(fortress)).toBeUndefined();
});

const PLAYER = ["be the player", 0, 0];
const SWORD = ["swing a sword", 0, 1];
const SCORE = ["keep score", 2, 1];
const HEALTH = ["have health", 1, 2];

test("a bullet scores each kill, from any distance, and dies last", () => {
  const range = made(["ab..b.b"], PLAYER, ["shoot", 0, 1], SCORE);
  const { b, numbers } = run(range, 12, { keys: "XXX........." });
  expect([b, numbers.score]).toEqual([[], 3]);
  expect(range.entities[2].whenever.map(({ then }) => then.at(-1).action)).toEqual(["die", "die"]);
});

test.each(["keep score", "eat and starve"])(
  "%s counts a way of taking that comes later",
  (name) => {
    const steps = [PLAYER, ["shoot", 0, 0], [name, 2, 1], ["shoot", 0, 1]];
    const rules = made(["a..b"], ...steps).entities[2].whenever;
    const taking = rules.filter(({ then }) => then[0].target === "b");
    expect(taking.map(({ then }) => then[1].action)).toEqual(["change", "change"]);
  },
);

test("what a node takes is scored too", () => {
  const heron = entity("a", "idle", "take b", "0-1: nextTo b", "1-0: none");
  const pond = addBehaviour(room(["bab"], [heron, entity("b", "idle")]), "keep score", 0, 1);
  expect(run(pond, 9).numbers.score).toBe(2);
});

describe.each([[["shoot", 0, 1]], [SWORD]])("%j", (weapon) => {
  test.each(inBothOrders(SCORE, HEALTH))("kills in three hits, for one point: %j", (steps) => {
    const duel = made([weapon === SWORD ? "ab" : "a..b"], PLAYER, weapon, ...steps);
    const ends = ["X..X", "X..X..X", "XX", "XXX"].map((keys) =>
      run(duel, 14, { keys: keys.padEnd(14, ".") }),
    );
    expect(ends.map(({ b, numbers }) => [b.length, numbers.score]).join(" ")).toBe(
      "1,0 0,1 1,0 0,1",
    );
    expect(steps.reduce((old, step) => addBehaviour(old, ...step), duel)).toEqual(duel);
  });
});

describe.each([
  ["a.b", "R"],
  ["b.a", "L"],
])("a hunter about to step onto a swordsman, in %s,", (row, step) => {
  const HUNT = ["hunt", 1, 0];
  const end = (steps, keys) =>
    run(made([row], PLAYER, ...steps), 9, { keys: (step + keys).padEnd(9, ".") });

  test.each(inBothOrders(SWORD, HUNT))("is struck, or else catches him: %j", (steps) => {
    const { a, b, numbers } = end([...steps, SCORE], "X");
    expect([a.length, b.length, numbers.score]).toEqual([1, 0, 1]);
    expect(end(steps, ".").a).toEqual([]);
  });

  test("is struck once by a swordsman with health", () => {
    const steps = [SWORD, HUNT, ["have health", 0, 1]];
    expect(end(steps, "X").b).toEqual([]);
    expect(end([...steps, HEALTH], "X").b[0].numbers.health).toBe(2);
  });
});

test("two shooters' bullets look different", () => {
  const [one, other] = made(FIELD, ["shoot", 0, 1], ["shoot", 1, 0]).entities.slice(2);
  expect(one.sprite).not.toEqual(other.sprite);
  expect(one.colour).not.toBe(other.colour);
});

test.each(["swing a sword", "shoot"])("a player who can %s scores by that alone", (weapon) => {
  const unarmed = room(["ab"], [entity("a", "play_move"), entity("b", "idle")]);
  const armed = addBehaviour(unarmed, weapon, 0, 1);
  const scoring = addBehaviour(armed, "keep score", 0, 1);
  expect(scoring.entities[0]).toEqual(armed.entities[0]);
  expect(JSON.stringify(scoring.entities)).toContain('"number":"score"');
});
