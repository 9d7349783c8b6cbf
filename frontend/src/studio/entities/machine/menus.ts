/** What the menus offer: only entities that are defined, and nodes that are unused. */
import type { Entity, Fortress, GoalTerm } from "../../../api/types";
import { spellNode } from "../../../model/machine";
import { type Action, blank, type Condition, choicesFor, numberIn } from "../../../model/phrases";
import { isInert } from "../../../model/rules";
import { ACTIONS, CONDITIONS, GOALS, type Slot, type Word } from "../../../model/vocabulary";
import { spellClause, Wording } from "../../../model/wording";
import type { Row } from "../../../ui/dialogs/Chooser";

type Form = "do" | "doing";

interface ActionGroup {
  name: string;
  word: Word;
  actions: Action[];
}

/** For each keyword, the nodes that the entity could still have. */
export function unusedActions(fortress: Fortress, { nodes }: Entity): ActionGroup[] {
  const used = new Set(nodes.filter((node) => !isInert(node)).map(spellNode));
  const groups = wordsFor(fortress, ACTIONS).map(([name, word]) => {
    const actions = choicesFor(blank.action(name), glyphsIn(fortress));
    return { name, word, actions: actions.filter((action) => !used.has(spellNode(action))) };
  });
  return groups.filter(({ actions }) => actions.length > 0);
}

export function actionRows(fortress: Fortress, entity: Entity, form: Form): Row<Action>[] {
  const wording = new Wording(fortress.entities);
  return unusedActions(fortress, entity).map(({ name, word, actions }) => ({
    keyword: searchWords(name, word),
    meaning: actions.every(isInert) ? `${word.meaning} A new node.` : word.meaning,
    choices: actions.map((value) => ({ label: wording.actions(value, form), value })),
  }));
}

export function nodeRow(fortress: Fortress, entity: Entity, form: Form): Row<number> {
  const wording = new Wording(fortress.entities);
  const choices = [...entity.nodes.keys()].map((value) => ({
    label: wording.node(entity, value, form),
    value,
  }));
  return { meaning: "The nodes that it already has.", choices };
}

/** A condition that is being changed passes its number on to others with its keyword. */
export function conditionRows(fortress: Fortress, old?: Condition): Row<Condition>[] {
  const wording = new Wording(fortress.entities);
  return wordsFor(fortress, CONDITIONS).map(([name, word]) => {
    const number = old?.condition === name ? numberIn(old) : undefined;
    const choices = choicesFor(blank.condition(name), glyphsIn(fortress)).map((usual) => {
      const value = number ? { ...usual, [number.slot.field]: number.value } : usual;
      return { label: spellClause(wording.condition(value, "at once, or otherwise")), value };
    });
    return { keyword: searchWords(name, word), meaning: word.meaning, choices };
  });
}

export function goalRows(fortress: Fortress): Row<GoalTerm>[] {
  const wording = new Wording(fortress.entities);
  return wordsFor(fortress, GOALS).map(([name, word]) => {
    const terms = choicesFor(blank.goal(name), glyphsIn(fortress));
    const choices = terms.map((value) => ({ label: spellClause(wording.goal(value)), value }));
    return { keyword: searchWords(name, word), meaning: word.meaning, choices };
  });
}

/** Those that the fortress's rules know, and whose slots a menu can fill. */
function wordsFor({ rules }: Fortress, table: Record<string, Word>): [string, Word][] {
  const canFill = ({ type, usual, optional }: Slot) =>
    optional || type === "glyph" || usual !== undefined;
  return Object.entries(table).filter(
    ([, { version, slots = [] }]) => (rules !== "classic" || !version) && slots.every(canFill),
  );
}

function glyphsIn({ entities }: Fortress): string[] {
  return entities.map(({ glyph }) => glyph);
}

function searchWords(name: string, { search_words }: Word): string {
  return search_words ? `${name} ${search_words}` : name;
}
