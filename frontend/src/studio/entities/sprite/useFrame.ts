import { useState } from "react";
import type { Sprite } from "../../../api/types";
import { hasSecondFrame } from "../../../model/look";
import { isSame } from "../../draft/equality";

/** The frame to draw on. It turns to the one that changes, so that Undo and Redo can be seen. */
export function useFrame(sprite: Sprite | null): [number, (frame: number) => void] {
  const [seen, setSeen] = useState({ sprite, frame: 0 });
  const frame = frameToShow(seen.sprite, sprite, seen.frame);
  if (seen.sprite !== sprite) setSeen({ sprite, frame });
  return [frame, (chosen) => setSeen({ sprite, frame: chosen })];
}

function frameToShow(before: Sprite | null, after: Sprite | null, shown: number): number {
  if (!hasSecondFrame(after)) return 0;
  if (!isSame(before?.rows, after?.rows)) return 0;
  return isSame(before?.second_rows, after?.second_rows) ? shown : 1;
}
