import fc from "fast-check";
import { expect, test } from "vitest";
import { Wording } from "../model/wording";
import { entity } from "../testing/fortresses";
import { boxAt, overlaps } from "./boxes";
import { draw } from "./drawing";
import { positionsOf } from "./layout";

function boxesOf(machine) {
  const positions = positionsOf(machine);
  const { edges } = draw(machine, positions, new Wording([{ ...machine, name: "Heron" }]), null);
  return [...positions.map(boxAt), ...edges.map(({ route }) => route.label)];
}

const clashes = (boxes) =>
  boxes.filter((a, place) => boxes.slice(place + 1).some((b) => overlaps(a, b, 0)));
const idles = (count) => Array(count).fill("idle");

test("in a small machine no label or node covers another", () => {
  const edges = fc.array(fc.tuple(fc.nat(), fc.nat()), { maxLength: 8 });
  const property = fc.property(fc.integer({ min: 1, max: 9 }), edges, (count, ends) => {
    const lines = ends.map(([a, b], n) => `${a % count}-${b % count}: within H ${n}`);
    expect(clashes(boxesOf(entity("H", ...idles(count), ...lines)))).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("a node with no position finds a free spot, and moves no other", () => {
  const machine = entity("H", ...idles(4));
  machine.nodes[1].position = { x: 10, y: 10 };
  machine.nodes[2].position = { x: 300, y: 30 };
  expect(positionsOf(machine).slice(1, 3)).toEqual([
    { x: 10, y: 10 },
    { x: 300, y: 30 },
  ]);
  expect(clashes(boxesOf(machine))).toEqual([]);
});

test("a dense machine shows the edges of the node in focus", () => {
  const ring = entity(
    "H",
    ...idles(70),
    ...Array.from({ length: 70 }, (_, n) => `${n}-${(n + 1) % 70}: none`),
  );
  const { edges } = draw(ring, positionsOf(ring), new Wording([]), { kind: "node", number: 5 });
  expect(edges.map(({ number }) => number)).toEqual([4, 5]);
});
