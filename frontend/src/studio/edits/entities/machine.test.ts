import { produce } from "immer";
import { expect, test } from "vitest";
import { entity, linesOf, POND } from "../../../testing/fortresses";
import { arePeers, makeStart, moveEdge, redirect, removeNode, removeRule } from "./machine";

const [heron] = POND.entities;
const after = (start, recipe) => linesOf(produce(start, (draft) => void recipe(draft))).join(", ");
const FLEE = { action: "flee", target: "f" };

test("a new start keeps every edge on its nodes", () => {
  expect(after(heron, (draft) => makeStart(draft, 2))).toBe(
    "take f, move, chase f, 1-2: within f 4, 2-0: touch f, 0-1: none",
  );
});

test("a node goes with its edges", () => {
  expect(after(heron, (draft) => removeNode(draft, 1))).toBe("move, take f, 1-0: none");
});

test("a rule's new action keeps the rules that went on from the old one", () => {
  expect(after(heron, (draft) => redirect(draft, 0, FLEE))).toBe(
    "move, flee f, take f, 0-1: within f 4, 1-2: touch f, 2-0: none",
  );
});

test("a rule's new action leaves alone a node that others use", () => {
  expect(after(heron, (draft) => redirect(draft, 2, FLEE))).toBe(
    "move, chase f, take f, flee f, 0-1: within f 4, 1-2: touch f, 2-3: none",
  );
});

test("a loop that is led to a new action leaves its own node as it was", () => {
  const looper = entity("l", "idle", "move", "1-1: chance 5");
  expect(after(looper, (draft) => redirect(draft, 0, FLEE))).toBe(
    "idle, move, flee f, 1-2: chance 5",
  );
});

test("deleting a rule takes a node that only it mentioned", () => {
  const mayfly = entity("m", "move", "die", "0-1: after 9");
  expect(after(mayfly, (draft) => removeRule(draft, 0))).toBe("move");
});

test("an edge can be tried earlier only among its own kind", () => {
  const shy = entity(
    "s",
    "idle",
    "move",
    "0-1: within f 4",
    "1-0: none",
    "0-0: touch f",
    "0-0: within H 2",
  );
  const [far, , touching, near] = shy.edges;
  expect([arePeers(far, near), arePeers(far, touching)]).toEqual([true, false]);
  expect(after(shy, (draft) => moveEdge(draft, 3, -1))).toBe(
    "idle, move, 0-0: touch f, 1-0: none, 0-0: within H 2, 0-1: within f 4",
  );
});
