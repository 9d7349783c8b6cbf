/** A sprite's pixels at a tick, for an instance that faces some way. So does render/poses.py. */
import type { Sprite } from "../api/types";

export interface Pose {
  readonly facing: string;
  /** 0 for the first, and 1 for the second. */
  readonly frame: number;
}

export const AS_DRAWN: Pose = { facing: "right", frame: 0 };
export const CLOCKWISE = ["right", "down", "left", "up"] as const;

/** A game in real time holds each frame for several ticks, or it would flicker. */
const MOST_FRAMES_A_SECOND = 4;

export function frameAt(tick: number, realtime = 0): number {
  const held = Math.max(1, Math.ceil(realtime / MOST_FRAMES_A_SECOND));
  return Math.floor(tick / held) % 2;
}

export function posed(sprite: Sprite, { facing, frame }: Pose): string[] {
  let rows = frame && sprite.second_rows?.length ? sprite.second_rows : sprite.rows;
  if (sprite.with_facing === "mirrors" && facing === "left") return mirrored(rows);
  if (sprite.with_facing !== "turns") return rows;
  for (const way of CLOCKWISE) {
    if (way === facing) break;
    rows = quarterTurned(rows);
  }
  return rows;
}

export function mirrored(rows: readonly string[]): string[] {
  return rows.map((row) => [...row].reverse().join(""));
}

function quarterTurned(rows: readonly string[]): string[] {
  const upwards = rows.toReversed();
  return rows.map((_, x) => upwards.map((row) => row[x]).join(""));
}
