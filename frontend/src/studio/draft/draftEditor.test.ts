import fc from "fast-check";
import { beforeEach, expect, test, vi } from "vitest";
import { restoreFortress } from "../../model/restore";
import { POND } from "../../testing/fortresses";
import { addBehaviour } from "../edits/behaviours/adding";
import { BEHAVIOURS } from "../edits/behaviours/table";
import { addEntity, changeGlyph, copyEntity, removeEntity } from "../edits/entities/cast";
import * as machine from "../edits/entities/machine";
import { paint, resize } from "../edits/grid/map";
import { newDraft } from "./draft";
import { DraftEditor } from "./draftEditor";
import { DraftStorage } from "./draftStorage";

// Node has no storage, so here every draft is one that could not be saved.
const open = () => new DraftEditor(new DraftStorage(), newDraft(POND));
const content = ({ draft: { fortress, typed } }) => ({ fortress, typed });
const RENAMED = { ...POND, name: "Typed" };

beforeEach(() => void vi.useFakeTimers());

const pick = (list, n) => n % list.length;
const EDITS = [
  (draftEditor) => draftEditor.edit(addEntity),
  (draftEditor, a) => draftEditor.edit((old) => copyEntity(old, pick(old.entities, a))),
  (draftEditor, a) =>
    draftEditor.fortress.entities.length > 1 &&
    draftEditor.edit((old) => removeEntity(old, pick(old.entities, a))),
  (draftEditor, a, b) =>
    draftEditor.edit((old) =>
      changeGlyph(old, pick(old.entities, a), ["f", "#", "猫", "z"][b % 4]),
    ),
  (draftEditor, a, b) =>
    draftEditor.edit((old) =>
      addBehaviour(old, Object.keys(BEHAVIOURS)[a % 10], pick(old.entities, b), 0),
    ),
  (draftEditor, a) => draftEditor.show({ entity: pick(draftEditor.fortress.entities, a) }),
  (draftEditor, a) => draftEditor.editEntity((it) => machine.removeNode(it, pick(it.nodes, a))),
  (draftEditor, a) => draftEditor.editEntity((it) => machine.makeStart(it, pick(it.nodes, a))),
  (draftEditor, a) =>
    draftEditor.editEntity((it) => it.edges.length && machine.removeRule(it, pick(it.edges, a))),
  (draftEditor, a, b) =>
    draftEditor.editEntity(
      (it) => it.edges.length && machine.redirect(it, pick(it.edges, a), pick(it.nodes, b)),
    ),
  (draftEditor) => draftEditor.editEntity(machine.tidyNodes),
  (draftEditor, x, y) =>
    draftEditor.edit((old) => paint(old, [{ x: x % 5, y: y % 5 }], old.entities[0].glyph, true)),
  (draftEditor, a, b) =>
    draftEditor.edit((old) => resize(old, { width: 3 + (a % 6), height: 3 + (b % 6) })),
  (draftEditor, a) => draftEditor.set({ name: `${a}` }, "name"),
  (draftEditor, a) => draftEditor.type(`text ${a}`, "typing"),
  (draftEditor) =>
    draftEditor.draft.typed && draftEditor.apply(draftEditor.draft.typed.text, RENAMED),
  (_, a) => vi.advanceTimersByTime(a * 20),
];

test("after any edits the fortress runs, undo gives the first draft and redo the last", () => {
  const edit = fc.tuple(fc.constantFrom(...EDITS), fc.nat(99), fc.nat(99));
  const property = fc.property(fc.array(edit, { maxLength: 40, size: "max" }), (edits) => {
    const draftEditor = open();
    for (const [apply, a, b] of edits) apply(draftEditor, a, b);
    const last = content(draftEditor);
    expect(restoreFortress(last.fortress)).toEqual(last.fortress);
    for (const _ of edits) draftEditor.undo();
    expect(content(draftEditor)).toEqual({ fortress: POND, typed: null });
    for (const _ of edits) draftEditor.redo();
    expect(content(draftEditor)).toEqual(last);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test("keystrokes are one step until a pause", () => {
  const draftEditor = open();
  for (const name of ["a", "ab"]) draftEditor.set({ name }, "name");
  vi.advanceTimersByTime(1000);
  for (const name of ["abc", "abcd"]) draftEditor.set({ name }, "name");
  draftEditor.undo();
  expect(draftEditor.fortress.name).toBe("ab");
  draftEditor.undo();
  expect(draftEditor.fortress.name).toBe("");
});

test("an edit that could not run is refused with its reason", () => {
  const draftEditor = open();
  expect(draftEditor.edit((old) => changeGlyph(old, 0, "f"))).toBe(false);
  expect([draftEditor.fortress, draftEditor.state.notice]).toEqual([
    POND,
    { message: "Another entity has that glyph." },
  ]);
});

test("an answer about text that has since changed is ignored", () => {
  const draftEditor = open();
  draftEditor.type("first");
  draftEditor.type("second");
  draftEditor.apply("first", RENAMED);
  expect(draftEditor.fortress).toBe(POND);
});

test("unapplied text outlives a visual edit, and overruling that edit is a step of its own", () => {
  const draftEditor = open();
  draftEditor.type("half");
  draftEditor.set({ name: "Visual" });
  draftEditor.type("whole");
  expect(draftEditor.draft.typed).toEqual({ text: "whole", standing: "diverged" });
  draftEditor.apply("whole", RENAMED);
  draftEditor.undo();
  expect([draftEditor.fortress.name, draftEditor.draft.typed.text]).toEqual(["Visual", "whole"]);
});

test.each([{ tab: "Play" }, { entity: 1 }])(
  "a notice goes once the maker moves on to %o",
  (view) => {
    const draftEditor = open();
    draftEditor.notify({ message: "Done." });
    draftEditor.show({ tab: "Entities", entity: 0 });
    expect(draftEditor.state.notice).not.toBe(null);
    draftEditor.show(view);
    expect(draftEditor.state.notice).toBe(null);
  },
);

test("a draft that is gone back to has its history, unless it was changed elsewhere", () => {
  const draftEditor = open();
  draftEditor.set({ name: "Mine" });
  const mine = draftEditor.draft;
  draftEditor.open(newDraft(RENAMED));
  expect(draftEditor.state.history.past).toEqual([]);
  draftEditor.open(mine);
  expect(draftEditor.state.history.past.map(({ fortress }) => fortress)).toEqual([POND]);
  draftEditor.open(newDraft(RENAMED));
  draftEditor.open({ ...mine, fortress: RENAMED });
  expect([draftEditor.fortress, draftEditor.state.history.past]).toEqual([RENAMED, []]);
});

test("a lasting notice stays while the maker goes on editing and typing", () => {
  const draftEditor = open();
  const notice = { message: "Split in two.", lasting: true };
  draftEditor.notify(notice);
  draftEditor.set({ name: "M" });
  draftEditor.type("text");
  expect(draftEditor.state.notice).toBe(notice);
});

test("an entity that was valid is checked again when what it names has gone", () => {
  const draftEditor = open();
  draftEditor.set({ name: "Checked once" });
  const [first] = draftEditor.fortress.entities;
  const instances = POND.instances.filter(({ glyph }) => glyph === first.glyph);
  expect(draftEditor.edit((old) => ({ ...old, entities: [first], instances }))).toBe(false);
});
