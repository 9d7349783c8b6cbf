import type {
  Declaration,
  Diagnostic,
  Edge,
  Entity,
  Fortress,
  GoalTerm,
  MachineNode,
  Rule,
} from "../../api/types";
import { capitalised, ended, Wording } from "../../model/wording";
import { type Address, lineAt, linesLike } from "../edits/entities/lines";
import type { Advice } from "./advice";
import { LINE_ADVISERS } from "./lineAdvice";
import type { CheckResult } from "./useCompiled";
import { GOAL_ADVISERS, TIMES_OUT } from "./worldAdvice";

/**
 * An entity by its glyph, and a setting by its name. Otherwise it is the very object, which an edit
 * elsewhere leaves as it is.
 */
export type WarningTarget =
  string | MachineNode | Edge | Rule | Declaration | GoalTerm | GoalTerm[];

const KINDS: Record<string, Address["kind"]> = {
  nodes: "node",
  edges: "edge",
  whenever: "whenever",
};
/** Of the path to a line: "entities", its entity, its list and its number. */
const LINE_DEPTH = 4;

/** The server's warnings by their subjects, so that a late answer cannot mark the wrong one. */
export class Warnings {
  private readonly bySubject = new Map<unknown, Diagnostic>();
  private readonly wording: Wording;

  /** `fortress` is the draft as it is now, which may be later than the one that was judged. */
  constructor(
    result: CheckResult<Fortress> | null,
    private readonly fortress: Fortress,
  ) {
    this.wording = new Wording(fortress.entities);
    for (const found of result?.compiled?.diagnostics ?? []) {
      const subject = subjectAt(found.path, result?.source);
      if (!this.bySubject.has(subject)) this.bySubject.set(subject, found);
    }
  }

  /** The first, if it has several. */
  on(subject: WarningTarget | undefined): (Advice & { code: string }) | undefined {
    const found = subject && this.bySubject.get(subject);
    if (!found) return undefined;
    const advice = this.advise(subject, found);
    return advice && { ...advice, code: found.code };
  }

  within({ glyph, nodes, edges, whenever = [], numbers = [] }: Entity): number {
    return [glyph, ...nodes, ...edges, ...whenever, ...numbers].filter((subject) =>
      this.bySubject.has(subject),
    ).length;
  }

  private advise(subject: WarningTarget, found: Diagnostic): Advice | undefined {
    const { fortress, wording } = this;
    const { code, message } = found;
    if (code in LINE_ADVISERS) return this.adviseOnLine(subject, found);
    if (code in GOAL_ADVISERS)
      return GOAL_ADVISERS[code]?.({ fortress, wording, term: subject as GoalTerm });
    if (code === "times-out") return TIMES_OUT;
    if (code === "absent-entity") {
      const name = wording.label(`${subject}`);
      return { message: `${name} never appears: put one on the map, or have something add it.` };
    }
    return { message: ended(capitalised(message)) };
  }

  private adviseOnLine(subject: WarningTarget, { code, path }: Diagnostic): Advice | undefined {
    const { fortress, wording } = this;
    const [, owner, list, , field, index] = path;
    const kind = KINDS[`${list}`];
    const holds = (one?: Entity) => one && kind && numberOf(subject, one, kind) >= 0;
    const entity = [fortress.entities[Number(owner)], ...fortress.entities].find(holds);
    if (!entity || !kind) return undefined;
    const address = { kind, number: numberOf(subject, entity, kind) };
    const line = lineAt(entity, address);
    // An edge is itself the first part of its condition.
    const place = Number(index ?? 0) + Number(field === "more");
    return line && LINE_ADVISERS[code]?.({ fortress, wording, entity, address, line, place });
  }
}

function numberOf(line: unknown, entity: Entity, kind: Address["kind"]): number {
  return (linesLike(entity, { kind }) as unknown[]).indexOf(line);
}

/** A warning on a phrase stands on its line. */
function subjectAt(path: Diagnostic["path"], fortress?: Fortress): unknown {
  const subject = path
    .slice(0, LINE_DEPTH)
    .reduce<unknown>((part, step) => (part as Record<string, unknown>)?.[step], fortress);
  return typeof subject === "object" ? ((subject as Entity)?.glyph ?? subject) : path.join();
}
