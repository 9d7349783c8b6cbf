import { type MouseEvent, useRef } from "react";
import { useBox } from "../../ui/hooks/useBox";
import { useFrames } from "../useFrames";
import { agentsOf, draw, type TagBuffer } from "./drawing";

export function Arena({ buffer }: { buffer: TagBuffer }) {
  const frame = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const drawn = useRef("");
  const box = useBox(frame);
  const size = Math.min(box.width, box.height);
  const pixels = Math.round(size * box.ratio);
  const { side = 1 } = buffer.run.settings;

  useFrames(() => {
    const context = canvas.current?.getContext("2d", { alpha: false });
    const state = `${buffer.position} ${buffer.changes.getRevision()} ${pixels}`;
    if (!context || state === drawn.current) return;
    drawn.current = state;
    context.setTransform(pixels / side, 0, 0, -pixels / side, 0, pixels);
    draw(context, buffer, side);
  });

  function pick({ nativeEvent: { offsetX, offsetY } }: MouseEvent) {
    const x = (offsetX / size) * side;
    const y = (1 - offsetY / size) * side;
    if (!buffer.picture) return;
    const gaps = agentsOf(buffer.picture).map(([ax = 0, ay = 0]) => Math.hypot(ax - x, ay - y));
    if (gaps.length > 0) buffer.pick(gaps.indexOf(Math.min(...gaps)) + 1);
  }

  return (
    <div ref={frame} className="arena">
      <canvas
        ref={canvas}
        width={pixels}
        height={pixels}
        style={{ width: size, height: size }}
        role="img"
        aria-label="The arena: red arrows are predators, and green drops are prey"
        onClick={pick}
      />
    </div>
  );
}
