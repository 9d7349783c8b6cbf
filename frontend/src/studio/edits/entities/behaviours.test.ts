import { expect, test } from "vitest";
import { Program } from "../../../engine/program";
import { newRun } from "../../../engine/run";
import { Simulation } from "../../../engine/simulation";
import { firstError } from "../../../model/validation";
import { entity, linesOf, POND, room } from "../../../testing/fortresses";
import { addBehaviour, BEHAVIOURS } from "./behaviours";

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
  const { instances, status } = simulation.frame();
  const all = (glyph) => instances.filter((instance) => instance.glyph === glyph);
  return { a: all("a"), b: all("b"), status };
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

test("it flees only as far as it must", () => {
  expect(gap(run(taught(["flee"], ["ba......."]), 20))).toBe(4);
});

test("a guard chases what comes close, and nothing else", () => {
  expect(gap(run(taught(["guard"]), 9))).toBe(0);
  expect(gap(run(taught(["guard"], ["a...b"]), 9))).toBe(4);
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

test("growing and expiring take their time", () => {
  expect([15, 16].map((ticks) => run(taught(["grow"]), ticks).b.length)).toEqual([1, 2]);
  expect([40, 41].map((ticks) => run(taught(["wander", "expire"]), ticks).a.length)).toEqual([
    1, 0,
  ]);
});

test("to be pushed makes the player a pusher", () => {
  const crate = taught(["be pushed"], ["ba..."], entity("b", "play_move"));
  expect(run(crate, 2, { keys: "RR" }).a[0].x).toBe(4);
});

test("a hunter that becomes the player stops chasing, but still eats", () => {
  const played = addBehaviour(POND, "be the player", 0, 0).entities[0];
  expect(linesOf(played)).toEqual(["play_move", "take f", "1-0: none", "0-1: touch f"]);
});

test("any three behaviours, on either entity, leave a fortress that runs", () => {
  const moves = Object.keys(BEHAVIOURS).flatMap((name) => [
    [name, 0, 1],
    [name, 1, 0],
  ]);
  const grow = (fortresses) =>
    fortresses.flatMap((old) => moves.map((move) => addBehaviour(old, ...move)));
  expect(
    grow(grow(grow([POND])))
      .map(firstError)
      .filter(Boolean),
  ).toEqual([]);
});
