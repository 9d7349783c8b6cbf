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
import type { CheckResult } from "./useCompiled";

/** An entity by its glyph; otherwise the very object, which an edit elsewhere leaves as it is. */
export type WarningTarget =
  string | MachineNode | Edge | Rule | Declaration | GoalTerm | GoalTerm[];

/** The server's warnings by their subjects, so that a late answer cannot mark the wrong one. */
export class Warnings {
  private readonly bySubject = new Map<unknown, Diagnostic>();

  constructor(result: CheckResult<Fortress> | null) {
    for (const found of result?.compiled?.diagnostics ?? []) {
      const subject = found.path.reduce<unknown>(
        (part, step) => (part as Record<string, unknown> | undefined)?.[step],
        result?.source,
      );
      this.bySubject.set((subject as Entity | undefined)?.glyph ?? subject, found);
    }
  }

  on(subject: WarningTarget | undefined): Diagnostic | undefined {
    return subject ? this.bySubject.get(subject) : undefined;
  }

  within({ glyph, nodes, edges, whenever = [], numbers = [] }: Entity): number {
    return [glyph, ...nodes, ...edges, ...whenever, ...numbers].filter((subject) =>
      this.bySubject.has(subject),
    ).length;
  }
}
