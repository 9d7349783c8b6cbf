import { Vector3 } from "three";
import type { Herd } from "../../api/types";

export interface Pose {
  readonly place: Vector3;
  readonly yaw: number;
  readonly pitch: number;
}

/** Each creature part of the way to where the next frame has it, if that still has it. */
export function posesOf(herd: Herd, next: Herd | undefined, share: number): Pose[] {
  const places = new Map(next?.ids.map((id, n) => [id, n]));
  const poseAt = ({ places, yaws, pitches }: Herd, n: number) => ({
    place: new Vector3().fromArray(places[n] ?? []),
    yaw: yaws[n] ?? 0,
    pitch: pitches[n] ?? 0,
  });
  return herd.ids.map((id, n) => {
    const from = poseAt(herd, n);
    const later = places.get(id);
    if (!next || later === undefined) return from;
    const to = poseAt(next, later);
    const turn = Math.atan2(Math.sin(to.yaw - from.yaw), Math.cos(to.yaw - from.yaw));
    return {
      place: from.place.lerp(to.place, share),
      yaw: from.yaw + share * turn,
      pitch: from.pitch + share * (to.pitch - from.pitch),
    };
  });
}
