import { type PointerEvent, useEffect, useRef, useState } from "react";
import { useBox } from "../../ui/hooks/useBox";
import { useFrames } from "../useFrames";
import { TankScene } from "./scene";
import type { CreaturesBuffer } from "./types";

/** In pixels. A pointer that goes further is turning the tank. */
const LONGEST_CLICK = 6;

export function Tank({ buffer, following }: { buffer: CreaturesBuffer; following: boolean }) {
  const frame = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const drawn = useRef("");
  const pressed = useRef({ x: 0, y: 0 });
  const [scene, setScene] = useState<TankScene | "impossible" | null>(null);
  const { width, height, ratio } = useBox(frame);
  const ready = scene instanceof TankScene ? scene : null;

  useEffect(() => {
    if (!canvas.current?.getContext("webgl2", { antialias: true })) return setScene("impossible");
    const made = new TankScene(canvas.current);
    setScene(made);
    return () => made.dispose();
  }, []);
  useEffect(() => ready?.resize(width, height, ratio), [ready, width, height, ratio]);
  useFrames(() => {
    const state = `${buffer.position} ${buffer.changes.getRevision()} ${following}`;
    if (!ready || !buffer.picture || (state === drawn.current && !ready.stale)) return;
    drawn.current = state;
    ready.draw(buffer.picture, ...buffer.ahead, following);
  });

  function pick({ nativeEvent: { offsetX: x, offsetY: y } }: PointerEvent) {
    if (Math.hypot(x - pressed.current.x, y - pressed.current.y) > LONGEST_CLICK) return;
    const place = ready?.pick((2 * x) / width - 1, 1 - (2 * y) / height);
    if (place === undefined) return;
    const watch = buffer.picture?.herd.ids[place];
    if (watch) buffer.pick(watch);
  }

  return (
    <div ref={frame} className="tank">
      {scene === "impossible" ? (
        <p>
          This browser has no WebGL, so the creatures cannot be drawn. They still live, and the
          charts and panels follow them.
        </p>
      ) : (
        <canvas
          ref={canvas}
          tabIndex={0}
          role="img"
          aria-label="The tank. Drag, or hold Shift and press the arrows, to turn it."
          onPointerDown={({ nativeEvent: { offsetX: x, offsetY: y } }) => {
            pressed.current = { x, y };
          }}
          onPointerUp={pick}
        />
      )}
    </div>
  );
}
