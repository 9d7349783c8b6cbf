import { expect, test } from "vitest";
import { entity, room } from "../../testing/fortresses";
import { declarationError, declareNumber } from "../edits/numbers";
import { removeNumber } from "../edits/numbers/removal";
import { renameNumber, renamingError } from "../edits/numbers/renaming";
import { leadFor, noteOnRenaming, spellFate } from "./notes";

const named = (name, ...lines) => ({ ...entity(name[0], ...lines), name });
const CAST = [named("Tadpole", "become F"), named("Frog", "idle"), named("Heron", "idle")];
const POND = ["T", "F", "H"].reduce(
  (pond, glyph) => declareNumber(pond, "energy", glyph),
  room(["TFH"], CAST),
);
const namesIn = ({ entities }) => entities.map(({ numbers }) => numbers[0].name);

test("a new name reaches those who hand the number on, as the dialog says", () => {
  expect(noteOnRenaming(POND, "energy", "fat", POND.entities[1])).toBe(
    "It is handed on between Tadpole and Frog, so a new name reaches each of them. " +
      "The energy of Heron keeps its name.",
  );
  expect(namesIn(renameNumber(POND, "energy", "fat", "F"))).toEqual(["fat", "fat", "energy"]);
  expect(namesIn(renameNumber(POND, "energy", "Energy", "H"))).toEqual(Array(3).fill("Energy"));
});

test("a name that would clash, or start to be handed on, is refused with the reason", () => {
  const pond = declareNumber(declareNumber(POND, "tail", "T"), "legs", "F");
  expect([
    declarationError(pond, "ENERGY"),
    declarationError(pond, "move"),
    declarationError(pond, "tail", "H"),
    renamingError(pond, "legs", "tail", "F"),
  ]).toEqual([
    "Tadpole already has a number “ENERGY”.",
    "“move” is a word of the rules. Try “my_move”.",
    null,
    "Tadpole has a number “tail”, and the two would be handed on as one.",
  ]);
});

test("deleting says what goes, or what takes the number's place", () => {
  const score = { kind: "number", number: "score" };
  const says = { action: "say", target: null, text: "Got {score}", position: null };
  const win = [{ kind: ">=", target: null, on: null, n: null, left: score, right: 9 }];
  const words = (node) => {
    const game = room(["H"], [{ ...CAST[2], nodes: [node] }], { win });
    const removal = removeNumber(declareNumber(game, "score", undefined, { start: 3 }), "score");
    return [leadFor(removal), ...removal.fates.map(spellFate)];
  };
  expect(words(says)).toEqual([
    "No rule changes it, so 3 takes its place:",
    "Heron: “saying “Got {score}”” becomes “saying “Got 3””.",
    "The goal to win: “score is at least 9” becomes “3 is at least 9”.",
  ]);
  const scores = { action: "change", target: null, number: "score", value: 1 };
  expect(words({ ...says, more: [scores] })).toEqual([
    "These depend on it:",
    "Heron: “saying “Got {score}” and changing score by 1” becomes “saying “Got ?””.",
    "The goal to win: “score is at least 9” goes.",
  ]);
});
