/** Renaming a number, which changes no run. */
import { produce } from "immer";
import type { Entity, Fortress } from "../../../api/types";
import { linesOf, walk } from "../../../model/machine";
import { isExpression, type Phrase } from "../../../model/phrases";
import { folded } from "../../../model/phraseValidation";
import type { Line } from "../../../model/rules";
import { Naming, numbersOf } from "../../../model/values/naming";
import { LIMITS } from "../../../model/vocabulary";
import { labelOf } from "../../../model/wording";
import { nameError } from "../numbers";
import { kinOf, mapOperands, means, namesItself, respoken, type Subject } from "./uses";

/** An own number is renamed in all of `renamedIn`. */
export function renameNumber(
  fortress: Fortress,
  name: string,
  typed: string,
  owner?: string,
): Fortress {
  const to = isRespelling(name, typed) ? typed : new Naming(fortress).number(typed);
  const owners = owner ? renamedIn(fortress, name, to, owner).map(({ glyph }) => glyph) : undefined;
  const subject = { name, owners };
  return produce(fortress, (draft) => {
    const rename = (phrases: readonly Phrase[], host?: string) => {
      for (const phrase of phrases) Object.assign(phrase, renamed(phrase, subject, to, host));
    };
    for (const entity of draft.entities) {
      const { glyph, numbers = [] } = entity;
      rename(linesOf(entity).flatMap(storedPhrases), glyph);
      rename(numbers.map(({ start }) => start).filter(isExpression), glyph);
      for (const number of numbers) if (means(subject, number.name, glyph)) number.name = to;
    }
    const { win, lose, scatter = [], numbers = [] } = draft;
    rename([...win, ...lose, ...scatter.map(({ count }) => count).filter(isExpression)]);
    for (const number of numbers) if (means(subject, number.name)) number.name = to;
  });
}

/** Those that hand it on to each other. But a name has one spelling, in all who have it. */
export function renamedIn(fortress: Fortress, name: string, to: string, owner: string): Entity[] {
  if (!isRespelling(name, to)) return kinOf(fortress, name, [owner]);
  return fortress.entities.filter((entity) => numbersOf(entity).includes(name));
}

/** Why it cannot have that name, if it cannot. */
export function renamingError(
  fortress: Fortress,
  name: string,
  to: string,
  owner?: string,
): string | null {
  if (isRespelling(name, to)) return nameError(to, []);
  const holders = owner ? renamedIn(fortress, name, to, owner) : fortress.entities;
  const error = nameError(to, [fortress, ...holders]);
  if (error) return error;
  const glyphs = holders.map(({ glyph }) => glyph);
  const spelling = new Naming(fortress).number(to);
  const heir = kinOf(fortress, spelling, glyphs).find((entity) => !holders.includes(entity));
  if (heir) return `${labelOf(heir)} has a number “${to}”, and the two would be handed on as one.`;
  const isTooLong = (phrase: Phrase) =>
    "text" in phrase && [...(phrase.text ?? "")].length > LIMITS.said;
  const speaker = renameNumber(fortress, name, to, owner).entities.find((entity) =>
    walk(entity).some(isTooLong),
  );
  return speaker ? `What ${labelOf(speaker)} says would be too long with that name.` : null;
}

function isRespelling(name: string, to: string): boolean {
  return folded(name) === folded(to);
}

function renamed(phrase: Phrase, subject: Subject, to: string, host?: string): Phrase {
  const inner = mapOperands(phrase, (operand) => renamed(operand, subject, to, host));
  const spoken = respoken(inner, subject, host, `{${to}}`);
  return namesItself(phrase, subject, host) ? { ...spoken, number: to } : spoken;
}

/** The very objects, so that they can be changed in place. */
function storedPhrases(line: Line): Phrase[] {
  const own = "parts" in line ? line.parts : [line, ...(line.more ?? [])];
  return [...own, ...("action" in line ? [] : (line.then ?? []))];
}
