import { produce } from "immer";
import { expect, test } from "vitest";
import { entity, POND, room } from "../../testing/fortresses";
import { redirect } from "../edits/entities/machine";
import { giveBehaviour } from "../entities/machine/giveBehaviour";
import { adopt } from "../ideas/results/adopting";
import { newDraft } from "./draft";
import { DraftEditor } from "./draftEditor";
import { DraftStorage } from "./draftStorage";
import { sideEffects } from "./effects";

const open = (fortress) => new DraftEditor(new DraftStorage(), newDraft(fortress));
const NOTE = { above: [], beside: "// why" };
const COMMENTED = produce(POND, ({ entities: [heron] }) => {
  heron.nodes[1].comment = NOTE;
  heron.edges[0].comment = NOTE;
  heron.edges[1].comment = NOTE;
});

test("goals whose keys come in another order have not changed", () => {
  const win = [{ kind: "no", n: null, on: null, target: "f" }];
  expect(sideEffects(POND, { ...POND, win }, "H").message).toBe("");
});

test("each thing that changed is named, and turning solid is no change of rules", () => {
  const after = produce(POND, (pond) => {
    pond.entities[1].solid = true;
    pond.lose = [{ kind: "no", target: "H", on: null, n: null }];
    pond.notes = "New";
  });
  expect(sideEffects(POND, after, "H")).toEqual({
    message: "That changed the goal to lose and the notes. f is now solid.",
    removes: false,
  });
});

test("becoming the player says what went, and offers to undo it", () => {
  const draftEditor = open(COMMENTED);
  giveBehaviour(draftEditor, "be the player", 0, 0);
  expect(draftEditor.state.notice.message).toBe(
    "H lost 1 node and 1 rule. 2 comments were removed.",
  );
  draftEditor.state.notice.offer.take();
  expect(draftEditor.fortress).toBe(COMMENTED);
});

test("a rule that goes on at a better node, or from next door, is not lost", () => {
  const keeper = entity("@", "play_move", "die", "0-1: touch *");
  const draftEditor = open(room(["@*."], [keeper, entity("*", "idle")]));
  giveBehaviour(draftEditor, "be pushed", 1, 0);
  expect(draftEditor.state.notice).toMatchObject({
    message: "That changed the rules of @. * is now solid.",
    offer: { label: "Show them" },
  });
});

test("a behaviour that only adds to its own entity needs no notice", () => {
  const draftEditor = open(COMMENTED);
  giveBehaviour(draftEditor, "expire", 0, 0);
  expect(draftEditor.state.notice).toBe(null);
});

test("new rules from an idea count the old ones that went, though there are as many", () => {
  const draftEditor = open(COMMENTED);
  const lines = ["move", "chase f", "take f", "0-1: step 2", "1-2: nextTo f", "2-0: none"];
  const entities = POND.entities.with(0, entity("H", ...lines));
  adopt(draftEditor, { ...POND, entities }, "H", "H has new rules.");
  expect(draftEditor.state.notice).toMatchObject({
    message: "H has new rules. H lost 1 rule. 3 comments were removed.",
    offer: { label: "Undo" },
  });
});

test("any edit that takes a comment with it says so", () => {
  const loose = entity("a", "move", "die", "0-1: step 9");
  loose.nodes[1].comment = NOTE;
  const draftEditor = open(room(["a"], [loose]));
  draftEditor.editEntity((it) => redirect(it, 0, 0));
  expect(draftEditor.state.notice.message).toBe("1 comment was removed.");
});

test("health against a bullet says what a hit does now, and what alert means", () => {
  const draftEditor = open(room(["S.A"], [entity("S", "play_move"), entity("A", "idle")]));
  giveBehaviour(draftEditor, "shoot", 1, 0);
  giveBehaviour(draftEditor, "have health", 0, 2);
  expect(draftEditor.state.notice.message).toBe(
    "Bullet now lowers S's health, instead of taking S at once. " +
      "S is now alert: it reacts once everyone has moved.",
  );
});

test("a sword that the maker has named is the one that is swung, unless it lies on the map", () => {
  const cast = [entity("K", "play_move"), entity("m", "idle"), entity("s", "idle")];
  cast[2].name = "Sword";
  const named = open(room(["K.m"], cast));
  giveBehaviour(named, "swing a sword", 0, 1);
  expect(named.fortress.entities).toHaveLength(3);
  expect(named.state.notice.message).toContain("being struck by Sword, even as it steps away");
  const placed = open(room(["Ksm"], cast));
  giveBehaviour(placed, "swing a sword", 0, 1);
  expect(placed.state.notice.message).toContain("K Sword joined the cast.");
});

test("breeding says how it changes eating, once", () => {
  const draftEditor = open(room(["F.r"], [entity("F", "idle"), entity("r", "idle")]));
  const messages = ["eat and starve", "multiply", "pass on a trait"].map((name, step) => {
    giveBehaviour(draftEditor, name, 0, step === 0 ? 1 : 0);
    return draftEditor.state.notice?.message ?? "";
  });
  expect(messages.map((one) => one.includes("eats only when hungry"))).toEqual([
    false,
    true,
    false,
  ]);
});
