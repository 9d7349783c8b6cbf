/** The ready-made behaviours, as a menu lists and finds them. */

import { BEHAVIOURS } from "./table";

export interface BehaviourEntry {
  /** It completes "Make it…", and is the name that `addBehaviour` takes. */
  readonly label: string;
  /** One sentence. */
  readonly promise: string;
  /** In lower case, with the label's own first. */
  readonly words: readonly string[];
}

export const BEHAVIOUR_LIST: readonly BehaviourEntry[] = Object.entries(BEHAVIOURS).map(
  ([label, { meaning, words }]) => ({
    label,
    promise: meaning,
    words: [...label.split(" "), ...words],
  }),
);

/** Those in which each typed word begins a search word. Those found by their label come first. */
export function findBehaviours(query: string): BehaviourEntry[] {
  const typed = query.toLowerCase().split(/\s+/);
  const hasAll = (words: readonly string[]) =>
    typed.every((start) => words.some((word) => word.startsWith(start)));
  const byLabel = BEHAVIOUR_LIST.filter(({ label }) => hasAll(label.split(" ")));
  return [...new Set([...byLabel, ...BEHAVIOUR_LIST.filter(({ words }) => hasAll(words))])];
}
