import fc from "fast-check";
import { expect, test } from "vitest";
import { Budget } from "../../engine/budget";
import { Program } from "../../engine/program";
import { newRun } from "../../engine/run";
import { Simulation } from "../../engine/simulation";
import { cycling, entity, room } from "../../testing/fortresses";
import { fortresses } from "../../testing/random";
import { caughtIn, playerIn } from "../players";
import { GlideFinder } from "./glides";

const WALKER = cycling("@", "play_move");
const start = (fortress) => Simulation.start(new Program(fortress), newRun("1", 1));
const step = (simulation, key) => simulation.stepWithin(new Budget(), key);

/** For each key, where the glides begin. */
function origins(fortress, keys: string, gap = 200) {
  let run = start(fortress);
  const finder = new GlideFinder();
  finder.next(run.state, 0);
  return [...keys].map((key, turn) => {
    if (key === "z") run = start(fortress);
    else step(run, key);
    return finder.next(run.state, gap * (turn + 1)).glides.map(({ from }) => from.x);
  });
}

test("a step glides, but not a wrap, a restart or a tick that comes fast", () => {
  const ring = room(["@..", "...", "..."], [WALKER], { version: 2, wrap: true });
  expect(origins(ring, "RRRz.R")).toEqual([[1], [2], [], [], [], [1]]);
  expect(origins(ring, "RR", 30)).toEqual([[1], []]);
});

test("each glide goes from where its instance stood to a cell beside that", () => {
  const property = fc.property(fortresses, (fortress) => {
    const run = start(fortress);
    const finder = new GlideFinder();
    finder.next(run.state, 0);
    for (let tick = 1; tick < 10; tick++) {
      const stood = new Map(run.state.instances.map(({ lineage, x, y }) => [lineage, { x, y }]));
      step(run, null);
      for (const { instance, from } of finder.next(run.state, 200 * tick)?.glides ?? []) {
        expect(from).toEqual(stood.get(instance.lineage));
        expect(Math.max(Math.abs(instance.x - from.x), Math.abs(instance.y - from.y))).toBe(1);
      }
    }
  });
  fc.assert(property, { seed: 1 });
});

test("a player that takes no key just now is still the player", () => {
  const run = start(room([".@."], [cycling("@", "idle", "play_move")]));
  expect(playerIn(run.state)?.x).toBe(2);
});

test("a player is caught once the game is lost, even if it was taken", () => {
  const wolf = entity("w", "idle", "take @", "0-1: touch @");
  const lose = [{ kind: "no", target: "@", on: null, n: null }];
  const run = start(room(["@w"], [WALKER, wolf], { lose }));
  step(run, "R");
  expect(caughtIn(run.state)).toEqual([]);
  step(run, ".");
  expect(caughtIn(run.state).map(({ x }) => x)).toEqual([2]);
});
