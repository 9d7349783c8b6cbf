import type { Point } from "../api/types";
import type { Program } from "../engine/program";
import type { RunState } from "../engine/runState";
import { playerIn } from "./players";
import { type Screenful, screenfulAt } from "./screenful";

/** Frames a run for a picture of one size: a game's `view`, on the player, or else the whole map. */
export class Camera {
  /** False if it never moves. */
  readonly follows: boolean;
  private lastSeen: Point = { x: 1, y: 1 };
  private lineage: number | undefined;

  constructor(readonly program: Program) {
    this.follows = program.playable && Boolean(program.fortress.view);
  }

  get screenful(): Screenful {
    const { program } = this;
    const view = (this.follows && program.fortress.view) || program;
    return screenfulAt(program, view, this.lastSeen, program.grid.wraps ? 1 : 0);
  }

  /** With no player, it stays where it is. */
  follow(state: RunState): Screenful {
    const player = this.follows ? playerIn(state, this.lineage) : undefined;
    if (player) this.lastSeen = { x: player.x, y: player.y };
    this.lineage = player?.lineage;
    return this.screenful;
  }
}
