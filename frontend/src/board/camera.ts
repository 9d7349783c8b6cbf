import type { Point } from "../api/types";
import type { Program } from "../engine/program";
import type { Instance, RunState } from "../engine/runState";
import { caughtIn, playerIn } from "./players";
import { type Screenful, screenfulAt } from "./screenful";

const FIRST_CELL: Point = { x: 1, y: 1 };

/** Frames a run: the screenful of its `view` in which someone was last seen, or else the whole map. */
export class Camera {
  /** Whether it moves with no subject to follow. Its screenful then always has one size. */
  readonly follows: boolean;
  private lastSeen: Point | null = null;
  private lineage: number | undefined;

  constructor(readonly program: Program) {
    this.follows = program.playable && Boolean(program.fortress.view);
  }

  get hasSeenAnyone(): boolean {
    return this.lastSeen !== null;
  }

  get screenful(): Screenful {
    const { program } = this;
    const view = ((this.follows || this.hasSeenAnyone) && program.fortress.view) || program;
    return screenfulAt(program, view, this.lastSeen ?? FIRST_CELL, program.grid.wraps ? 1 : 0);
  }

  /** The subject, or else the player. With neither, or with no `view`, it stays where it is. */
  follow(state: RunState, subject?: Instance | null): Screenful {
    if (!this.program.fortress.view) return this.screenful;
    const player = playerIn(state, this.lineage);
    const followed = subject ?? player ?? caughtIn(state)[0];
    if (followed) {
      this.lastSeen = { x: followed.x, y: followed.y };
      this.lineage = player?.lineage;
    }
    return this.screenful;
  }
}
