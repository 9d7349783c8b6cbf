import fc from "fast-check";
import { expect, test } from "vitest";
import { Program } from "../../../engine/program";
import { newRun } from "../../../engine/run";
import { Simulation } from "../../../engine/simulation";
import { reachableNodes, spellNode } from "../../../model/machine";
import { isFinal, listens, moves } from "../../../model/rules";
import { firstError } from "../../../model/validation";
import { actionOf } from "../../../model/vocabulary";
import { entity, linesOf, room } from "../../../testing/fortresses";
import { fortresses } from "../../../testing/random";
import { removeEntity } from "../entities/cast";
import { addBehaviour } from "./adding";
import { BEHAVIOURS } from "./table";

/** Each step is a behaviour, who gets it, and its target, as "be pushed:a@". */
function made(rows, steps, cast = [..."@abc"].map((glyph) => entity(glyph, "idle"))) {
  return steps.reduce(
    (fortress, step) => {
      const [name, glyphs] = step.split(":");
      const [self, target = self] = [...glyphs].map((g) =>
        fortress.entities.findIndex((e) => e.glyph === g),
      );
      return addBehaviour(fortress, name, self, target);
    },
    room(rows, cast, { inactive_limit: 1000 }),
  );
}

function played(fortress, keys) {
  const simulation = Simulation.start(new Program(fortress), newRun("1"));
  for (const key of keys) simulation.step(key);
  const rows = fortress.map.map((row) => [...row]);
  for (const { glyph, x, y } of simulation.frame().instances) rows[y][x] = glyph;
  return rows.slice(1, -1).map((row) => row.slice(1, -1).join(""));
}

test.each([
  [["be pushed:a@", "be pushed:b@", "be the player:@"]],
  [["be pushed:a@", "be the player:@", "be pushed:b@"]],
  [["be the player:@", "be pushed:b@", "be pushed:a@", "be the player:@"]],
])("after %j the player pushes both, and loses no key", (steps) => {
  const yard = made(["..a.@.b.."], steps);
  expect(played(yard, "RRRLLLLLL")).toEqual(["a@......b"]);
});

test("between three things, each gives way within three presses", () => {
  const steps = ["be the player:@", "be pushed:a@", "be pushed:b@", "be pushed:c@"];
  const yard = made([".....", "..c..", ".a@b.", "....."], steps);
  expect(played(yard, "LLL")[2]).toBe("a@.b.");
  expect(played(yard, "RRR")[2]).toBe(".a.@b");
  expect(played(yard, "UUU").slice(0, 2)).toEqual(["..c..", "..@.."]);
});

test("a player who pushes two things hunts while at either", () => {
  for (const steps of [
    ["be the player:@", "hunt:@c", "be pushed:a@", "be pushed:b@"],
    ["be the player:@", "be pushed:a@", "be pushed:b@", "hunt:@c"],
  ]) {
    expect(played(made(["c.@.b."], steps), "RLLL.")).toEqual(["@...b."]);
  }
});

test("what turns solid is still caught, and what guards is still collected", () => {
  const hunted = made(["a...b"], ["hunt:ab", "be pushed:bc"]);
  expect(played(hunted, ".".repeat(40))[0]).not.toContain("b");
  const guard = made(["@.a"], ["be the player:@", "collect:@a", "guard:a@"]);
  expect(played(guard, "....")).toEqual(["@.."]);
});

test("a player stays one when what it pushed or created is deleted", () => {
  const pusher = made(["@a"], ["be the player:@", "be pushed:a@"]);
  expect(linesOf(removeEntity(pusher, 1).entities[0])).toEqual(["play_move"]);
  const maker = made([`@${".".repeat(60)}`], ["be the player:@", "create:@a"]);
  expect(played(removeEntity(maker, 1), "R".repeat(120))[0].at(-1)).toBe("@");
});

/** Moving is told apart only by what it pushes or avoids, since the keys may take it over. */
function abilities(entity, byKeys = false) {
  const actions = [...reachableNodes(entity)].map((number) => entity.nodes[number]);
  return new Set(
    actions.flatMap((node) => {
      const action = actionOf(node).plays ?? node.action;
      if (action === "idle") return [];
      const roams = moves(node) && !["push", "move_wall"].includes(action);
      const own = action === "move" || (roams && byKeys) ? [] : [spellNode({ ...node, action })];
      return [...own, ...(moves(node) ? ["moving"] : []), ...(listens(node) ? ["playing"] : [])];
    }),
  );
}

const step = fc.tuple(fc.constantFrom(...Object.keys(BEHAVIOURS)), fc.nat(2), fc.nat(2));

test("no behaviour takes away what anyone could do", () => {
  const check = (start, steps) => {
    let before = start;
    for (const [name, self, target] of steps) {
      if (BEHAVIOURS[name].other && self === target) continue;
      const after = addBehaviour(before, name, self, target);
      expect(firstError(after)).toBeFalsy();
      for (const [number, entity] of before.entities.entries()) {
        const byKeys = name === "be the player" && number === self;
        const kept = [...abilities(after.entities[number], byKeys)];
        expect(kept).toEqual(expect.arrayContaining([...abilities(entity, byKeys)]));
        if (byKeys) expect(kept).toContain("playing");
      }
      before = after;
    }
  };
  fc.assert(fc.property(fortresses, fc.array(step, { maxLength: 5 }), check), {
    seed: 1,
    numRuns: 1000,
  });
});

test("after any behaviours and a deletion, a player is never stuck away from the keys", () => {
  const check = (steps, deleted) => {
    const built = steps
      .filter(([name, self, target]) => !(BEHAVIOURS[name].other && self === target))
      .reduce((fortress, one) => addBehaviour(fortress, ...one), made(["@"], ["be the player:@"]));
    const left = removeEntity(built, deleted);
    expect(firstError(left)).toBeFalsy();
    const [player] = left.entities;
    for (const number of reachableNodes(player)) {
      if (isFinal(player.nodes[number])) continue;
      const swap = (node) => {
        if (node === number) return 0;
        return node === 0 ? number : node;
      };
      const from = {
        nodes: player.nodes.map((_, node) => player.nodes[swap(node)]),
        edges: player.edges.map((edge) => {
          return { ...edge, source: swap(edge.source), destination: swap(edge.destination) };
        }),
      };
      expect(abilities(from)).toContain("playing");
    }
  };
  fc.assert(fc.property(fc.array(step, { maxLength: 8 }), fc.constantFrom(1, 2), check), {
    seed: 1,
    numRuns: 500,
  });
});

const orders = (steps) =>
  steps.length === 0
    ? [[]]
    : steps.flatMap((one, place) =>
        orders(steps.toSpliced(place, 1)).map((rest) => [one, ...rest]),
      );

test.each([
  ["swing a sword", "@a", []],
  ["swing a sword", "@a", ["have health:a/"]],
  ["swing a sword", "@a", ["have health:a/", "have health:a@"]],
  ["shoot", "@...a", []],
  ["shoot", "@...a", ["have health:a*"]],
  ["shoot", "@...a", ["have health:a@"]],
])("a kill by %s in %s with %j scores once, in any order", (weapon, row, more) => {
  for (const steps of orders([`${weapon}:@a`, "keep score:@a", ...more])) {
    const armed = steps.indexOf(`${weapon}:@a`);
    if (steps.slice(0, armed).some((one) => /[/*]/.test(one))) continue;
    const fortress = made([row], ["be the player:@", ...steps]);
    const simulation = Simulation.start(new Program(fortress), newRun("1"));
    for (const key of "X.....".repeat(4)) simulation.step(key);
    const { instances, numbers } = simulation.frame();
    expect([instances.length, numbers.score], steps.join()).toEqual([1, 1]);
  }
});

test("a hunter that runs through the sword into its wielder scores once", () => {
  for (const steps of orders(["swing a sword:@a", "keep score:@a", "have health:@a", "hunt:a@"])) {
    const program = new Program(made(["a.....@"], ["be the player:@", ...steps, ...steps]));
    for (let wait = 0; wait < 5; wait++) {
      const simulation = Simulation.start(program, newRun("1"));
      for (const key of `L${".".repeat(wait)}X......`) simulation.step(key);
      const { instances, numbers } = simulation.frame();
      const isDead = instances.every(({ glyph }) => glyph !== "a");
      expect(numbers.score, `${steps} ${wait}`).toBe(Number(isDead));
    }
  }
});
