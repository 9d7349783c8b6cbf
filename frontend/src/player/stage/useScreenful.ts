import { useMemo } from "react";
import { Camera } from "../../board/camera";
import { type Screenful, wholeMap } from "../../board/screenful";
import type { Instance, RunState } from "../../engine/runState";

/** With a `view`, the part of the map that has the X-ray's subject, or else last had the player. */
export function useScreenful(state: RunState, subject?: Instance | null): Screenful {
  const { program } = state;
  const camera = useMemo(() => new Camera(program), [program]);
  const screenful = camera.follow(state, subject);
  return camera.hasSeenAnyone ? screenful : wholeMap(program);
}
