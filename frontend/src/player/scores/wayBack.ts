import type { Solution } from "../../api/types";

/**
 * How many of a stuck run's moves can be kept with a win still found, or null if there is none even
 * from the start. Before a position that can be won, all can, so halving finds the last. Most
 * mistakes are recent, so it looks back by 1, 2, 4… first.
 */
export async function movesToKeep(
  moves: number,
  solveAfter: (moves: number) => Promise<Solution>,
): Promise<number | null> {
  let kept = -1;
  let stuck = moves;
  for (let leap = 1; stuck - kept > 1; leap *= 2) {
    const tried = kept < 0 ? Math.max(0, stuck - leap) : Math.floor((kept + stuck) / 2);
    if ((await solveAfter(tried)).verdict === "winnable") kept = tried;
    else stuck = tried;
  }
  return kept < 0 ? null : kept;
}
