import { expect, test } from "vitest";
import { POND } from "../../testing/fortresses";
import { addEntity, editEntity, removeEntity } from "../edits/cast";
import { setGoal } from "../edits/goals";
import { moveNode, pinNodes, removeRule } from "../edits/machine";
import { paint } from "../edits/map";
import { paintable } from "../edits/sprite";
import { Desk } from "./desk";
import { newDraft } from "./draft";
import { Shelf } from "./shelf";

const NAME = POND.entities[0]?.glyph;
const first = (recipe) => (desk) => desk.edit((old) => editEntity(old, 0, recipe));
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
  ["the cast", machine, (desk) => desk.edit((old) => removeEntity(old, 0))],
  ["the cast", { tab: "Entities" }, (desk) => desk.edit(addEntity)],
  ["the map", grounds, (desk) => desk.edit((old) => paint(old, [{ x: 1, y: 1 }], "#", false))],
  ["the goals", grounds, (desk) => desk.edit((old) => setGoal(old, "win", [TICKS]))],
  ["the settings", grounds, (desk) => desk.set({ seed: "other" })],
  ["the text", { tab: "Text" }, (desk) => desk.type("half a thought")],
])("undo and redo show a change to %s, wherever the maker has gone", (subject, view, edit) => {
  const desk = new Desk(new Shelf(), newDraft(POND));
  edit(desk);
  for (const [travel, verb] of [
    ["undo", "Undid"],
    ["redo", "Redid"],
  ] as const) {
    desk.show({ tab: "Play", entity: 1 });
    desk[travel]();
    expect(desk.state).toMatchObject(view);
    expect(desk.state.notice?.message).toBe(`${verb} a change to ${subject}.`);
  }
});

test("a change that one entity made to another shows the other", () => {
  const desk = new Desk(new Shelf(), newDraft(POND));
  desk.edit((old) => editEntity(old, 1, (it) => Object.assign(it, { solid: !it.solid })));
  desk.undo();
  expect(desk.state.entity).toBe(1);
});

test("a visual edit that writes the text afresh is not taken for typing", () => {
  const desk = new Desk(new Shelf(), newDraft(POND));
  desk.type("text");
  desk.apply("text", POND);
  desk.set({ seed: "other" });
  desk.undo();
  expect(desk.state.tab).toBe("Fortress");
  desk.undo();
  expect(desk.state.tab).toBe("Text");
});
