import { useEffect, useLayoutEffect, useRef, useState } from "react";
import type { Sprite } from "../../../api/types";
import { CLOCKWISE, type Pose } from "../../../board/poses";
import { drawSprite } from "../../../board/tiles";
import { followsFacing, hasSecondFrame } from "../../../model/look";
import { LIMITS } from "../../../model/vocabulary";
import { REDUCED_MOTION } from "../../../ui/browser/motion";
import { useMedia } from "../../../ui/hooks/useMedia";
import { useColours } from "../../widgets/colours";

const FRAME_MS = 400;
/** Side by side, to show whether they join. */
const GROUND_CELLS = [0, 1, 2, 3];

interface SpritePreviewProps {
  sprite: Sprite;
  /** The one that is shown to a viewer who prefers stillness. */
  frame: number;
  ground?: "wall" | "floor";
}

/** The sprite as a board will show it. */
export function SpritePreview({ sprite, frame: inHand, ground }: SpritePreviewProps) {
  const moves = !useMedia(REDUCED_MOTION) && hasSecondFrame(sprite);
  const [beat, setBeat] = useState(0);
  useEffect(() => {
    if (!moves) return;
    const timer = setInterval(() => setBeat((last) => 1 - last), FRAME_MS);
    return () => clearInterval(timer);
  }, [moves]);
  const frame = moves ? beat : inHand;
  const facings = followsFacing(sprite) ? CLOCKWISE : (["right"] as const);
  return (
    <div className="sprite-preview" role="img" aria-label="Preview" data-ground={ground}>
      {ground
        ? GROUND_CELLS.map((cell) => (
            <Cell key={cell} sprite={sprite} facing="right" frame={frame} ground={ground} />
          ))
        : facings.map((facing) => (
            <span key={facing} className="muted">
              <Cell sprite={sprite} facing={facing} frame={frame} ground="floor" />
              {facings.length > 1 && facing}
            </span>
          ))}
    </div>
  );
}

function Cell({ sprite, facing, frame, ground }: Pose & { sprite: Sprite; ground: string }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const colours = useColours();
  const side = LIMITS.sprite_side;
  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    context?.clearRect(0, 0, side, side);
    if (context) drawSprite(context, sprite, colours, { facing, frame });
  });
  const style = { background: colours.of(ground) };
  return <canvas ref={canvas} width={side} height={side} style={style} />;
}
