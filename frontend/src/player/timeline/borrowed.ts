/** Keys of a run that its player did not choose: those at places `from` up to, but not, `to`. */
export interface Borrowed {
  readonly source: "link" | "solver";
  readonly from: number;
  readonly to: number;
  /** Who played them, if the link says. */
  readonly player?: string;
  /** Whether their player had a hint. */
  readonly hinted?: boolean;
}

/** What is left of them once a run is cut back to so many moves. */
export function borrowedWithin(all: readonly Borrowed[], moves: number): Borrowed[] {
  return all
    .filter(({ from }) => from < moves)
    .map((keys) => ({ ...keys, to: Math.min(keys.to, moves) }));
}

/** Where a move came from, counting from 1; or null if it is the player's own. */
export function borrowedAt(all: readonly Borrowed[], move: number): Borrowed | null {
  return all.find(({ from, to }) => from < move && move <= to) ?? null;
}
