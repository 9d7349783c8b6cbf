import type { Fortress } from "../../api/types";

/** A change that mends what a warning is about. */
export interface Fix {
  readonly label: string;
  readonly meaning: string;
  readonly change: (fortress: Fortress) => Fortress;
}

/** A warning in the sentences' words. The server's own message uses the file's keywords. */
export interface Advice {
  readonly message: string;
  readonly fix?: Fix | false;
}

/**
 * By a warning's code. The server may have judged an earlier draft, so one gives nothing if it no
 * longer finds the fault.
 */
export type Advisers<Subject> = Record<string, (subject: Subject) => Advice | undefined>;
