/** What the menus offer: only entities that are defined, and nodes that are unused. */
import type { Entity, Fortress } from "../../api/types";
import { type Deed, mayRepeat, spellDeed, type Test } from "../../model/machine";
import { ACTIONS, CONDITIONS, type Word } from "../../model/vocabulary";
import { spellClause, Wording } from "../../model/wording";
import type { Row } from "../../ui/Chooser";

type Form = "do" | "doing";

export function targetsOf(word: Word, { entities }: Fortress): (string | null)[] {
  return word.targeted ? entities.map(({ glyph }) => glyph) : [null];
}

/** For each action, the nodes that the entity could still have. */
export function unusedDeeds(
  fortress: Fortress,
  { nodes }: Entity,
): { action: string; meaning: string; deeds: Deed[] }[] {
  const used = new Set(nodes.filter((node) => !mayRepeat(node)).map(spellDeed));
  return Object.entries(ACTIONS)
    .map(([action, word]) => {
      const deeds = targetsOf(word, fortress).map((target) => ({ action, target }));
      return {
        action,
        meaning: word.meaning,
        deeds: deeds.filter((deed) => !used.has(spellDeed(deed))),
      };
    })
    .filter(({ deeds }) => deeds.length > 0);
}

export function deedRows(fortress: Fortress, entity: Entity, form: Form): Row<Deed>[] {
  const wording = new Wording(fortress.entities);
  return unusedDeeds(fortress, entity).map(({ action, meaning, deeds }) => {
    const choices = deeds.map((value) => ({ label: wording.deed(value, form), value }));
    return {
      keyword: action === "take" ? "take eat catch" : action,
      meaning: action === "idle" ? `${meaning} A new node.` : meaning,
      choices,
    };
  });
}

export function nodeRow(fortress: Fortress, entity: Entity, form: Form): Row<number> {
  const wording = new Wording(fortress.entities);
  const choices = [...entity.nodes.keys()].map((value) => ({
    label: wording.node(entity, value, form),
    value,
  }));
  return { meaning: "What it can already do.", choices };
}

/** A test that is being changed lends its number to others of its kind. */
export function testRows(fortress: Fortress, old?: Test): Row<Test>[] {
  const wording = new Wording(fortress.entities);
  return Object.entries(CONDITIONS).map(([condition, word]) => {
    const n = old?.condition === condition ? old.n : (word.usual_n ?? null);
    const choices = targetsOf(word, fortress).map((target) => {
      const value = { condition, target, n };
      return { label: spellClause(wording.test(value, "at once, or otherwise")), value };
    });
    return { keyword: condition, meaning: word.meaning, choices };
  });
}
