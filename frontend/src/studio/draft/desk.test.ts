import fc from "fast-check";
import { beforeEach, expect, test, vi } from "vitest";
import { restoreFortress } from "../../model/restore";
import { POND } from "../../testing/fortresses";
import { addBehaviour, BEHAVIOURS } from "../edits/behaviours";
import { addEntity, changeGlyph, copyEntity, removeEntity } from "../edits/cast";
import * as machine from "../edits/machine";
import { paint, resize } from "../edits/map";
import { Desk } from "./desk";
import { newDraft } from "./draft";
import { Shelf } from "./shelf";

// Node has no storage, so here every draft is one that could not be saved.
const open = () => new Desk(new Shelf(), newDraft(POND));
const content = ({ draft: { fortress, typed } }) => ({ fortress, typed });
const RENAMED = { ...POND, name: "Typed" };

beforeEach(() => void vi.useFakeTimers());

const pick = (list, n) => n % list.length;
const EDITS = [
  (desk) => desk.edit(addEntity),
  (desk, a) => desk.edit((old) => copyEntity(old, pick(old.entities, a))),
  (desk, a) =>
    desk.fortress.entities.length > 1 &&
    desk.edit((old) => removeEntity(old, pick(old.entities, a))),
  (desk, a, b) =>
    desk.edit((old) => changeGlyph(old, pick(old.entities, a), ["f", "#", "猫", "z"][b % 4])),
  (desk, a, b) =>
    desk.edit((old) =>
      addBehaviour(old, Object.keys(BEHAVIOURS)[a % 10], pick(old.entities, b), 0),
    ),
  (desk, a) => desk.show({ entity: pick(desk.fortress.entities, a) }),
  (desk, a) => desk.editEntity((it) => machine.removeNode(it, pick(it.nodes, a))),
  (desk, a) => desk.editEntity((it) => machine.makeStart(it, pick(it.nodes, a))),
  (desk, a) =>
    desk.editEntity((it) => it.edges.length && machine.removeRule(it, pick(it.edges, a))),
  (desk, a, b) =>
    desk.editEntity(
      (it) => it.edges.length && machine.redirect(it, pick(it.edges, a), pick(it.nodes, b)),
    ),
  (desk) => desk.editEntity(machine.tidyNodes),
  (desk, x, y) =>
    desk.edit((old) => paint(old, [{ x: x % 5, y: y % 5 }], old.entities[0].glyph, true)),
  (desk, a, b) => desk.edit((old) => resize(old, { width: 3 + (a % 6), height: 3 + (b % 6) })),
  (desk, a) => desk.set({ name: `${a}` }, "name"),
  (desk, a) => desk.type(`text ${a}`, "typing"),
  (desk) => desk.draft.typed && desk.apply(desk.draft.typed.text, RENAMED),
  (_, a) => vi.advanceTimersByTime(a * 20),
];

test("after any edits the fortress runs, undo gives the first draft and redo the last", () => {
  const edit = fc.tuple(fc.constantFrom(...EDITS), fc.nat(99), fc.nat(99));
  const property = fc.property(fc.array(edit, { maxLength: 40, size: "max" }), (edits) => {
    const desk = open();
    for (const [apply, a, b] of edits) apply(desk, a, b);
    const last = content(desk);
    expect(restoreFortress(last.fortress)).toEqual(last.fortress);
    for (const _ of edits) desk.undo();
    expect(content(desk)).toEqual({ fortress: POND, typed: null });
    for (const _ of edits) desk.redo();
    expect(content(desk)).toEqual(last);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
}, 60_000);

test("keystrokes are one step until a pause", () => {
  const desk = open();
  for (const name of ["a", "ab"]) desk.set({ name }, "name");
  vi.advanceTimersByTime(1000);
  for (const name of ["abc", "abcd"]) desk.set({ name }, "name");
  desk.undo();
  expect(desk.fortress.name).toBe("ab");
  desk.undo();
  expect(desk.fortress.name).toBe("");
});

test("an edit that could not run is refused with its reason", () => {
  const desk = open();
  expect(desk.edit((old) => changeGlyph(old, 0, "f"))).toBe(false);
  expect([desk.fortress, desk.state.notice]).toEqual([
    POND,
    { message: "Another entity has that glyph." },
  ]);
});

test("an answer about text that has since changed is ignored", () => {
  const desk = open();
  desk.type("first");
  desk.type("second");
  desk.apply("first", RENAMED);
  expect(desk.fortress).toBe(POND);
});

test("unapplied text outlives a visual edit, and overruling that edit is a step of its own", () => {
  const desk = open();
  desk.type("half");
  desk.set({ name: "Visual" });
  desk.type("whole");
  expect(desk.draft.typed).toEqual({ text: "whole", standing: "diverged" });
  desk.apply("whole", RENAMED);
  desk.undo();
  expect([desk.fortress.name, desk.draft.typed.text]).toEqual(["Visual", "whole"]);
});

test.each([{ tab: "Play" }, { entity: 1 }])(
  "a notice goes once the maker moves on to %o",
  (view) => {
    const desk = open();
    desk.tell({ message: "Done." });
    desk.show({ tab: "Entities", entity: 0 });
    expect(desk.state.notice).not.toBe(null);
    desk.show(view);
    expect(desk.state.notice).toBe(null);
  },
);
