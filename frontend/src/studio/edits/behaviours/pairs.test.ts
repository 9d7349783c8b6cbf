/** Each behaviour's promise, tried in the engine: alone, and with every other on the same entity. */

import { describe, expect, test } from "vitest";
import { Program } from "../../../engine/program";
import { newRun } from "../../../engine/run";
import { Simulation } from "../../../engine/simulation";
import { firstError } from "../../../model/validation";
import { withLowestVersion } from "../../../model/version";
import { entity, room } from "../../../testing/fortresses";
import { addBehaviour } from "./adding";
import { BEHAVIOURS } from "./table";

const NAMES = Object.keys(BEHAVIOURS);
const SEEDS = ["1", "2", "3", "4", "5", "6", "7", "8"];
const PLAYER = "be the player";
const BREEDERS = ["multiply", "pass on a trait"];
/** The ticks after which these end the entity, by their own promises. */
const LIFETIMES = { grow: 20, "eat and starve": 30, expire: 40 };

/**
 * `a` has the behaviours. The one on trial is aimed at `t`, and the other at `o`. In `rows`, `k` and
 * `D` are the Key and the Door.
 */
class Trial {
  readonly played: boolean;
  readonly lifetime: number;

  constructor(
    readonly name: string,
    readonly order: string[],
  ) {
    this.played = order.includes(PLAYER);
    const other = order.find((one) => one !== name);
    this.lifetime = LIFETIMES[other] ?? Number.POSITIVE_INFINITY;
  }

  /** The frames of each seed's run. A player skips once its keys run out. */
  runs(rows, ticks, keys = "", target = entity("t", "idle")) {
    const cast = [entity("a", "idle"), target, entity("o", "idle")];
    const built = this.order.reduce(
      (fortress, name) => addBehaviour(fortress, name, 0, name === this.name ? 1 : 2),
      room(rows, cast, { inactive_limit: 1000 }),
    );
    const fortress = withLowestVersion(built);
    expect(firstError(fortress)).toBeUndefined();
    const program = new Program(fortress);
    return SEEDS.map((seed) => {
      const simulation = Simulation.start(program, newRun(seed));
      const frames = [simulation.frame()];
      const left = [...keys];
      while (frames.length <= ticks && simulation.status === "running") {
        simulation.step(simulation.needsKey ? (left.shift() ?? ".") : null);
        frames.push(simulation.frame());
      }
      return frames;
    });
  }
}

const all = (frame, glyph) => frame.instances.filter((one) => one.glyph === glyph);
const first = (frames, tick) => {
  const { id } = all(frames[0], "a")[0];
  return all(frames.at(tick), "a").find((one) => one.id === id);
};
const gap = (one, other) => Math.abs(one.x - other.x) + Math.abs(one.y - other.y);
const gaps = (frames) =>
  frames.flatMap((frame, tick) => {
    const [one, target] = [first(frames, tick), all(frame, "t")[0]];
    return one && target ? gap(one, target) : [];
  });
const path = (frames) => frames.flatMap((_, tick) => first(frames, tick) ?? []);
const columns = (frames, axis = "x") =>
  path(frames)
    .map((one) => one[axis])
    .join();
const events = (frames, kind) => frames.flatMap((f) => f.events).filter((e) => e.kind === kind);
const lastTickAlive = (frames) => frames.findLastIndex((_, tick) => first(frames, tick));
const often = (runs, holds) => expect(runs.filter(holds).length).toBeGreaterThan(SEEDS.length / 2);
const always = (runs, holds) => expect(runs.map(holds)).toEqual(SEEDS.map(() => true));

/** Round a wall, and with the other behaviour's target in sight. */
const DETOUR = ["a#t.....", ".......o"];
const ROUND = "DRRU";
/** Where it cannot leave, whatever else it does. */
const CELL = ["a#t#o"];

const fetches = (trial) => {
  // A player who slides stops at the wall below the target.
  const rows = trial.played ? ["a#t#o", "...#."] : DETOUR;
  always(trial.runs(rows, 29, ROUND), (frames) =>
    frames.some((frame) => all(frame, "t").length === 0),
  );
};

/** One that eats breeds only amid plenty. */
const fed = (trial, rows) =>
  trial.order.includes("eat and starve") ? ["ooooooo", ...rows, "ooooooo"] : rows;

function shoving(...lines) {
  const shover = entity("t", "push a", ...lines);
  shover.nodes[0].place = "right";
  return shover;
}

const PROMISES = {
  [PLAYER](trial) {
    const [right, still] = ["R", ""].map((keys) => trial.runs(["a.#o", "..#."], 8, keys));
    always(right, (frames) => first(frames, -1).x === 2 && first(frames, -1).y === 1);
    always(still, (frames) => path(frames).every(({ x, y }) => x === 1 && y === 1));
  },
  wander(trial) {
    const runs = trial.runs([".....", ".....", "..a..", ".....", "....."], 19);
    expect(new Set(runs.map((frames) => JSON.stringify(path(frames)))).size).toBeGreaterThan(3);
    often(runs, (frames) => path(frames).some(({ y }) => y !== 3));
  },
  patrol(trial) {
    const rows = ["a...", "....", "....", "...."];
    const acrossAndBack = /1,2,3,(4,)+3,2|4,3,2,(1,)+2,3/;
    often(trial.runs(rows, 100), (frames) =>
      ["x", "y"].some((axis) => acrossAndBack.test(columns(frames, axis))),
    );
    if (trial.order.includes("wander")) return;
    always(trial.runs(rows, 12), (frames) => /^1,2,3,(4,)+3,2,(1,)+2/.test(columns(frames)));
  },
  chase(trial) {
    always(trial.runs(["a#t", "..."], 19), (frames) => gaps(frames).includes(0));
    often(trial.runs([`a${".".repeat(29)}t`], 19), (frames) => Math.min(...gaps(frames)) < 20);
  },
  hunt: fetches,
  collect: fetches,
  flee(trial) {
    always(trial.runs(["ota.........."], 19), (frames) => {
      const seen = gaps(frames);
      return seen.slice(0, 6).some((steps) => steps > 3) && !seen.slice(4).includes(0);
    });
  },
  guard(trial) {
    always(trial.runs(["o..a..t"], 8), (frames) => gaps(frames).at(-1) === 0);
  },
  "keep score"(trial) {
    const runs = trial.runs(["att"], 6, "", entity("t", "chase a"));
    always(runs, (frames) => frames.every((f) => f.numbers.score === 2 - all(f, "t").length));
    often(runs, (frames) => frames.at(-1).numbers.score > 0);
  },
  shoot(trial) {
    const runs = trial.runs(["a......t"], 19, "X");
    always(runs, (frames) => all(frames.at(-1), "t").length === 0);
    always(trial.runs(CELL, 19), (frames) => frames.every((f) => all(f, "*").length === 0));
  },
  "swing a sword"(trial) {
    const runs = trial.runs(["at"], 1, "X");
    always(runs, (frames) => all(frames[1], "t").length === 0 && all(frames[1], "/").length === 1);
    always(trial.runs(CELL, 19), (frames) => frames.every((f) => all(f, "/").length === 0));
  },
  "have health"(trial) {
    const reach = trial.order.includes("be pushed") ? 1 : 0;
    always(trial.runs(["at"], 19, "", entity("t", "chase a")), (frames) => {
      // The third contact is its last, and no frame shows it.
      const contacts = gaps(frames).filter((steps, tick) => tick > 0 && steps <= reach);
      return contacts.length === 2 && first(frames, -1) === undefined;
    });
    always(trial.runs(CELL, 19), (frames) => first(frames, -1).numbers.health === 3);
  },
  "eat and starve"(trial) {
    fetches(trial);
    const unfed = Math.min(30, trial.lifetime) - 1;
    always(trial.runs(CELL, 50), (frames) => lastTickAlive(frames) === unfed);
    const full = trial.order.some((name) => BREEDERS.includes(name)) ? 100 : 30;
    always(trial.runs(["at"], 19, "..R"), (frames) =>
      path(frames)
        .slice(1)
        .some(({ numbers }) => numbers.energy === full),
    );
  },
  "key and door"(trial) {
    // It is shoved along, since it may have no way of its own to move.
    const shover = { ...shoving(), solid: true };
    const left = (frames) => ["k", "D"].map((glyph) => all(frames.at(-1), glyph).length).join();
    always(trial.runs(["takD.D"], 19, "", shover), (frames) => left(frames) === "0,1");
    always(trial.runs(["taD.k"], 19, "", shover), (frames) => left(frames) === "1,1");
  },
  talk(trial) {
    always(trial.runs(["at"], 1), (frames) => events(frames, "said")[0]?.text === "Hello!");
    always(trial.runs(CELL, 19), (frames) => events(frames, "said").length === 0);
  },
  slide(trial) {
    const runs = trial.runs(["ta........"], 12, "", shoving("die", "0-1: none"));
    // One that has stepped back since the shove has slid to the other end.
    always(runs, (frames) => /4,5,6,7,8,9,10|2,1/.test(columns(frames)));
    often(runs, (frames) => columns(frames).includes("10"));
  },
  "be pushed"(trial) {
    const keeper = entity("t", "play_move");
    always(
      trial.runs(["t", "a", ".", "."], 1, "D", keeper),
      (frames) => events(frames, "pushed").length === 1,
    );
    always(trial.runs(["t", "a"], 1, "D", keeper), (frames) => all(frames[1], "t")[0].y === 1);
  },
  multiply(trial) {
    const runs = trial.runs(fed(trial, Array(7).fill(".......").with(3, "...a...")), 300);
    often(runs, (frames) => events(frames, "cloned").length > 0);
    const most = runs.map((frames) => Math.max(...frames.map((frame) => all(frame, "a").length)));
    expect(Math.max(...most)).toBeLessThanOrEqual(30);
    if (trial.lifetime > 300) expect(Math.min(...most)).toBe(30);
  },
  "pass on a trait"(trial) {
    const changes = trial
      .runs(fed(trial, [".......", ".a...a.", "......."]), 60)
      .flatMap((frames) =>
        frames.slice(0, -1).flatMap((frame, tick) =>
          events([frame], "cloned").flatMap(({ actor, target }) => {
            // One that is a tick old may have changed since it gave birth.
            const parent =
              tick > 1 &&
              all(frames[tick - 2], "a").some(({ id }) => id === actor) &&
              all(frame, "a").find(({ id }) => id === actor);
            const child = all(frames[tick + 1], "a").find(({ id }) => id === target);
            return parent && child ? child.numbers.fertility - parent.numbers.fertility : [];
          }),
        ),
      );
    expect(new Set(changes).size).toBeGreaterThan(2);
    expect(Math.max(...changes.map(Math.abs))).toBeLessThanOrEqual(2);
  },
  create(trial) {
    const rows = ["...", ".a.", "..."];
    often(trial.runs(rows, 60), (frames) => all(frames.at(-1), "t").length > 0);
    always(trial.runs([".a.", ".t."], 60), (frames) => all(frames.at(-1), "t").length === 1);
  },
  grow(trial) {
    always(
      trial.runs(CELL, 20),
      (frames) => lastTickAlive(frames) === 19 && all(frames[20], "t").length === 2,
    );
  },
  expire(trial) {
    always(
      trial.runs(CELL, 50),
      (frames) => lastTickAlive(frames) === Math.min(40, trial.lifetime) - 1,
    );
  },
};

/** What only says where to go gives way to the keys, and the player's own promise is tried. */
const yields = (name, order) => BEHAVIOURS[name].steers && order.includes(PLAYER);

test("every behaviour has its promise here", () => {
  expect(Object.keys(PROMISES).toSorted()).toEqual(NAMES.toSorted());
});

describe.each(NAMES)("%s", (name) => {
  const pairs = NAMES.filter((other) => other !== name).flatMap((other) => [
    [name, other],
    [other, name],
  ]);
  const orders = [[name], ...pairs].filter((order) => !yields(name, order));
  test.each(orders.map((order) => [order]))("keeps its promise in %j", (order) => {
    PROMISES[name](new Trial(name, order));
  });
});
