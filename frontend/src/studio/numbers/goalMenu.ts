/** What the menu of a goal offers. */
import type { Fortress, GoalTerm } from "../../api/types";
import { blank, choicesFor } from "../../model/phrases";
import type { Amount } from "../../model/values/reader";
import { GOALS, goalOf, LIMITS, VALUES } from "../../model/vocabulary";
import { spellClause, Wording } from "../../model/wording";
import type { Row } from "../../ui/dialogs/Chooser";
import { spareName } from "../edits/numbers";

export interface GoalChoice {
  readonly term: GoalTerm;
  /** A world number that it needs, and that is yet to be declared. */
  readonly declares?: string;
}

const USUAL_TARGET = 10;
const KINDS = Object.keys(GOALS);

export function isComparison({ kind }: { kind: string }): boolean {
  return goalOf({ kind }).slots?.every(({ type }) => type === "value") ?? false;
}

/** A comparison that is being changed may keep its values. */
export function goalRows(fortress: Fortress, old?: GoalTerm): Row<GoalChoice>[] {
  const wording = new Wording(fortress.entities);
  const glyphs = fortress.entities.map(({ glyph }) => glyph);
  const choices = (terms: readonly GoalTerm[], declares?: string) =>
    terms.map((term) => ({ label: spellClause(wording.goal(term)), value: { term, declares } }));
  const rowFor = (kind: string) => ({
    keyword: kind,
    meaning: goalOf({ kind }).meaning,
    choices: choices(choicesFor(blank.goal(kind), glyphs)),
  });
  if (fortress.rules === "classic") return KINDS.map(rowFor);

  const { numbers = [] } = fortress;
  const signs = KINDS.filter((kind) => isComparison({ kind }));
  const others = old && isComparison(old) ? signs.map((kind) => ({ ...old, kind })) : [];
  const ofNumbers = numbers.map(({ name, start, least, most }) =>
    // One that starts at the top of its range, as lives do, can only run out.
    start === most
      ? comparing(named(name), "<=", least ?? 0)
      : comparing(named(name), ">=", most ?? Math.min(Number(start) + USUAL_TARGET, LIMITS.number)),
  );
  const fresh = spareName(fortress, "score");
  const ofFresh = numbers.length < LIMITS.world_numbers ? [atLeastUsual(named(fresh))] : [];
  const ofCounts = glyphs.map((target) => atLeastUsual({ kind: "count", target }));
  const keyword = `compare number ${signs.join(" ")}`;
  return [
    { keyword, meaning: "Compares the same values another way.", choices: choices(others) },
    ...KINDS.filter((kind) => !takesPairs(kind)).map(rowFor),
    { keyword, meaning: "Compares a number of the world.", choices: choices(ofNumbers) },
    { keyword, meaning: VALUES.count.meaning, choices: choices(ofCounts) },
    {
      keyword: `${keyword} points`,
      meaning: `Gives the world a new number, ${fresh}, for your rules to change.`,
      choices: choices(ofFresh, fresh),
    },
    ...KINDS.filter(takesPairs).map(rowFor),
  ];
}

/** Its row is long, and would push the others out of sight. */
function takesPairs(kind: string): boolean {
  return (goalOf({ kind }).slots ?? []).filter(({ type }) => type === "glyph").length > 1;
}

function named(number: string): Amount {
  return { kind: "number", number };
}

function atLeastUsual(left: Amount): GoalTerm {
  return comparing(left, ">=", USUAL_TARGET);
}

function comparing(left: Amount, kind: keyof typeof GOALS, right: number): GoalTerm {
  return { ...blank.goal(kind), left, right };
}
