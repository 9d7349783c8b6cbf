import { expect, test } from "vitest";
import { POND } from "../../testing/fortresses";
import { addEntity, editEntity, removeEntity } from "../edits/entities/cast";
import { moveNode, pinNodes, removeRule } from "../edits/entities/machine";
import { setGoal } from "../edits/goals";
import { paint } from "../edits/grid/map";
import { paintable } from "../edits/grid/sprite";
import { newDraft } from "./draft";
import { DraftEditor } from "./draftEditor";
import { DraftStorage } from "./draftStorage";

const NAME = POND.entities[0]?.glyph;
const first = (recipe) => (draftEditor) => draftEditor.edit((old) => editEntity(old, 0, recipe));
const machine = { tab: "Entities", entity: 0, drawing: false };
const grounds = { tab: "Fortress" };
const TICKS = { kind: "ticks", target: null, on: null, n: 500 };

function drag(entity) {
  pinNodes(entity);
  moveNode(entity, 0, { x: 7, y: 7 });
}

test.each([
  [`the rules of ${NAME}`, machine, first((it) => removeRule(it, 0))],
  [`the nodes of ${NAME}`, machine, first(drag)],
  ["this entity", machine, first((it) => Object.assign(it, { alert: !it.alert }))],
  [
    `the sprite of ${NAME}`,
    { ...machine, drawing: true },
    first((it) => Object.assign(it, { sprite: paintable(null, "red") })),
  ],
  ["the cast", machine, (draftEditor) => draftEditor.edit((old) => removeEntity(old, 0))],
  ["the cast", { tab: "Entities" }, (draftEditor) => draftEditor.edit(addEntity)],
  [
    "the map",
    grounds,
    (draftEditor) => draftEditor.edit((old) => paint(old, [{ x: 1, y: 1 }], "#", false)),
  ],
  ["the goals", grounds, (draftEditor) => draftEditor.edit((old) => setGoal(old, "win", [TICKS]))],
  ["the settings", grounds, (draftEditor) => draftEditor.set({ seed: "other" })],
  ["the text", { tab: "Text" }, (draftEditor) => draftEditor.type("half a thought")],
])("undo and redo show a change to %s, wherever the maker has gone", (subject, view, edit) => {
  const draftEditor = new DraftEditor(new DraftStorage(), newDraft(POND));
  edit(draftEditor);
  for (const [travel, verb] of [
    ["undo", "Undid"],
    ["redo", "Redid"],
  ] as const) {
    draftEditor.show({ tab: "Play", entity: 1 });
    draftEditor[travel]();
    expect(draftEditor.state).toMatchObject(view);
    expect(draftEditor.state.notice?.message).toBe(`${verb} a change to ${subject}.`);
  }
});

test("a change that one entity made to another shows the other", () => {
  const draftEditor = new DraftEditor(new DraftStorage(), newDraft(POND));
  draftEditor.edit((old) => editEntity(old, 1, (it) => Object.assign(it, { solid: !it.solid })));
  draftEditor.undo();
  expect(draftEditor.state.entity).toBe(1);
});

test("a visual edit that writes the text afresh is not taken for typing", () => {
  const draftEditor = new DraftEditor(new DraftStorage(), newDraft(POND));
  draftEditor.type("text");
  draftEditor.apply("text", POND);
  draftEditor.set({ seed: "other" });
  draftEditor.undo();
  expect(draftEditor.state.tab).toBe("Fortress");
  draftEditor.undo();
  expect(draftEditor.state.tab).toBe("Text");
});

test("undo shows the level that it changes, and never one that is gone", () => {
  const draftEditor = new DraftEditor(new DraftStorage(), newDraft(POND));
  const second = { map: POND.map, instances: POND.instances, name: "", notes: "" };
  draftEditor.set({ more_levels: [second] });
  draftEditor.set({ more_levels: [{ ...second, instances: [] }] });
  draftEditor.undo();
  expect(draftEditor.state.level).toBe(2);
  expect(draftEditor.state.notice?.message).toBe("Undid a change to level 2.");
  draftEditor.undo();
  expect(draftEditor.state.level).toBe(1);
});
