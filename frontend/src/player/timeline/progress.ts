import type { Fortress, GoalTerm } from "../../api/types";
import { BRIEF_WAIT_MS, Budget } from "../../engine/budget";
import { termHolds } from "../../engine/ends";
import type { LinkedTerm } from "../../engine/linking/linked";
import type { Deed, Event, RunState } from "../../engine/runState";
import { oldestAt } from "../../engine/senses";
import { evaluate } from "../../engine/values";
import { type Cause, EndingWording } from "../../model/endings";
import { required } from "../../model/required";
import type { EventKind } from "../../model/vocabulary";
import { capitalised, ended, spellClause, Wording } from "../../model/wording";
import type { Cursor } from "./cursor";
import { OWN_ENDS } from "./events";

export type Side = "win" | "lose";

export interface TermProgress {
  readonly words: string;
  readonly progress: string;
  readonly holds: boolean;
}

const MOST_TICKS_FORESEEN = 3;
const STEPS: readonly EventKind[] = ["moved", "chased", "fled"];

/** How each term of a goal stands. */
export function progressOfGoal(state: RunState, side: Side): TermProgress[] {
  const { fortress } = state.program;
  const wording = new Wording(fortress.entities);
  return state.program[side].map((term, place) => ({
    words: spellClause(wording.goal(required(fortress[side][place]))),
    progress: progressOf(state, term),
    // With none of them there, "every one is on…" holds, but is nothing to tick off.
    holds: termHolds(state, term) && !(term.kind === "all" && state.all(term.target).length === 0),
  }));
}

/** The sentence that tells how a goal was met. */
export function outcomeOf(state: RunState, side: Side): string {
  const { program } = state;
  const wording = new Wording(program.fortress.entities);
  const deed = side === "win" ? state.won : state.lost;
  if (deed) {
    const words = new EndingWording(program.fortress);
    return sentenceOf(words.occasion(deed.entity.definition, causeOf(deed)), program.fortress);
  }
  const facts = program.fortress[side].map((term) => {
    const mishap = side === "lose" && mishapOf(state, term);
    if (mishap) return mishap;
    if (term.kind === "any") return `there is ${wording.one(term.target)} on the map`;
    const nobody =
      term.kind === "all" && state.all(program.entity(required(term.target))).length === 0;
    return spellClause(wording.goal(nobody ? { ...term, kind: "no" } : term));
  });
  return sentenceOf([...new Set(facts)].join(" and "), program.fortress);
}

/** What happened in the last tick to meet a term, where that befell one instance. */
function mishapOf(state: RunState, { kind, target, on }: GoalTerm): string | null {
  if (kind !== "all" && kind !== "no") return null;
  const wording = new EndingWording(state.program.fortress);
  const entity = state.program.entity(required(target));
  const [one, ...others] = state.all(entity);
  if (!one) {
    const taking = state.events.findLast(
      (event) => event.kind === "took" && event.target?.entity === entity,
    );
    const isOwnEnd = (event: Event) =>
      event.actor.entity === entity && OWN_ENDS.includes(event.kind);
    if (!taking || state.events.some(isOwnEnd)) return null;
    const taker = wording.one(taking.actor.entity.definition.glyph);
    return `${taker} took the last ${wording.label(target)}`;
  }
  if (others.length > 0 || target === on) return null;
  const [victim, culprit] = [wording.one(target), wording.one(on)];
  const arrival = state.events.findLast(
    ({ kind, actor, x, y }) =>
      STEPS.includes(kind) &&
      x === one.x &&
      y === one.y &&
      (actor.id === one.id || actor.entity.definition.glyph === on),
  );
  if (!arrival) return `${victim} is on ${culprit}`;
  return arrival.actor.id === one.id
    ? `${victim} ran into ${culprit}`
    : `${culprit} caught ${victim}`;
}

/** A glyph keeps its case, since its capital may be another entity's. */
function sentenceOf(words: string, { entities }: Fortress): string {
  const startsWith = (start: string) => words.startsWith(`${start} `);
  const hasArticle = entities.some(({ name }) => name && words.startsWith(`a ${name}`));
  const isGlyph = !hasArticle && entities.some(({ glyph, name }) => !name && startsWith(glyph));
  return ended(isGlyph ? words : capitalised(words));
}

/** An action that is in no whenever rule is in the edge just followed, or in the node it led to. */
function causeOf({ entity: { whenever, definition }, action, lastEdge }: Deed): Cause {
  const rule = whenever.findIndex(({ actions }) => actions.includes(action));
  const cause = definition.whenever?.[rule] ?? (lastEdge && definition.edges[lastEdge.number]);
  return cause ?? null;
}

/** A thing that was picked up may need a turn of its own to go, and the run waits for a key. */
export function winsBySkipping(now: Cursor): boolean {
  if (!now.state.program.winnable || !now.simulation.needsKey) return false;
  const { simulation } = now.copy();
  const budget = new Budget(BRIEF_WAIT_MS);
  for (let tick = 0; tick < MOST_TICKS_FORESEEN; tick++) {
    if (!simulation.stepWithin(budget, ".") || simulation.needsKey) break;
  }
  return simulation.status === "won";
}

function progressOf(state: RunState, term: LinkedTerm): string {
  if (term.kind === "ticks") return `${Math.max(0, term.n - state.tick)} to go`;
  if (term.kind === "compare") {
    const varying = term.left.kind === "literal" ? term.right : term.left;
    return `now ${evaluate(state, null, varying)}`;
  }
  const all = state.all(term.target);
  if (term.kind !== "all") return `${all.length} ${term.kind === "no" ? "left" : "now"}`;
  const placed = all.filter((one) => oldestAt(state, one, term.on, one.cell));
  return `${placed.length} of ${all.length}`;
}
