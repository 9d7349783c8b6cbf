import { useRef } from "react";
import type { Point } from "../../api/types";
import { caughtIn, playerIn } from "../../board/players";
import { type Screenful, screenfulAt, wholeMap } from "../../board/screenful";
import type { Instance, RunState } from "../../engine/runState";

/** With a `view`, the part of the map that has the X-ray's subject, or else last had the player. */
export function useScreenful(state: RunState, subject?: Instance | null): Screenful {
  const { program } = state;
  const { view } = program.fortress;
  const lastSeen = useRef<{ program: unknown; cell: Point; lineage?: number } | null>(null);
  if (!view) return wholeMap(program);
  const known = lastSeen.current?.program === program ? lastSeen.current.lineage : undefined;
  const player = playerIn(state, known);
  const followed = subject ?? player ?? caughtIn(state)[0];
  if (followed) {
    const cell = { x: followed.x, y: followed.y };
    lastSeen.current = { program, cell, lineage: player?.lineage };
  }
  const seen = lastSeen.current;
  if (seen?.program !== program) return wholeMap(program);
  return screenfulAt(program, view, seen.cell, program.grid.wraps ? 1 : 0);
}
