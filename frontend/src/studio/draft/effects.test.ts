import { produce } from "immer";
import { expect, test } from "vitest";
import { entity, POND, room } from "../../testing/fortresses";
import { redirect } from "../edits/machine";
import { giveBehaviour } from "../entities/giveBehaviour";
import { adopt } from "../ideas/adopting";
import { Desk } from "./desk";
import { newDraft } from "./draft";
import { sideEffects } from "./effects";
import { Shelf } from "./shelf";

const open = (fortress) => new Desk(new Shelf(), newDraft(fortress));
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
  const desk = open(COMMENTED);
  giveBehaviour(desk, "be the player", 0, 0);
  expect(desk.state.notice.message).toBe("H lost 1 node and 1 rule. 2 comments were removed.");
  desk.state.notice.offer.take();
  expect(desk.fortress).toBe(COMMENTED);
});

test("a rule that goes on at a better node, or from next door, is not lost", () => {
  const keeper = entity("@", "play_move", "die", "0-1: touch *");
  const desk = open(room(["@*."], [keeper, entity("*", "idle")]));
  giveBehaviour(desk, "be pushed", 1, 0);
  expect(desk.state.notice).toMatchObject({
    message: "That changed the rules of @. * is now solid.",
    offer: { label: "Show them" },
  });
});

test("a behaviour that only adds to its own entity needs no notice", () => {
  const desk = open(COMMENTED);
  giveBehaviour(desk, "expire", 0, 0);
  expect(desk.state.notice).toBe(null);
});

test("new rules from an idea count the old ones that went, though there are as many", () => {
  const desk = open(COMMENTED);
  const lines = ["move", "chase f", "take f", "0-1: step 2", "1-2: nextTo f", "2-0: none"];
  const entities = POND.entities.with(0, entity("H", ...lines));
  adopt(desk, { ...POND, entities }, "H", "H has new rules.");
  expect(desk.state.notice).toMatchObject({
    message: "H has new rules. H lost 1 rule. 3 comments were removed.",
    offer: { label: "Undo" },
  });
});

test("any edit that takes a comment with it says so", () => {
  const loose = entity("a", "move", "die", "0-1: step 9");
  loose.nodes[1].comment = NOTE;
  const desk = open(room(["a"], [loose]));
  desk.editEntity((it) => redirect(it, 0, 0));
  expect(desk.state.notice.message).toBe("1 comment was removed.");
});
