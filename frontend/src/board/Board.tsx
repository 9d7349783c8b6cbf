import { type ReactNode, type RefObject, useLayoutEffect, useMemo, useRef, useState } from "react";
import type { World } from "../engine/world";
import "./board.css";
import { cellSize, Painter } from "./painter";
import type { Look } from "./tiles";

interface BoardProps {
  world: World;
  look: Look;
  /** Laid exactly over the cells, to edit them. With it, every stack shows its count. */
  overlay?: ReactNode;
}

/** The map and its instances, as large as its box allows, on whole device pixels. */
export function Board({ world, look, overlay }: BoardProps) {
  const { program } = world;
  const frame = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const box = useBox(frame);
  const size = cellSize(program, box.width * box.ratio, box.height * box.ratio);
  const editing = overlay !== undefined;
  const painter = useMemo(
    () => new Painter(program, look, size, editing),
    [program, look, size, editing],
  );

  // A world changes in place, so every render is a reason to paint.
  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (context) painter.paint(context, world);
  });

  const width = program.width * size;
  const height = program.height * size;
  return (
    <div ref={frame} className="board" style={{ aspectRatio: program.width / program.height }}>
      <div className="cells" style={{ width: width / box.ratio, height: height / box.ratio }}>
        <canvas
          ref={canvas}
          width={width}
          height={height}
          role="img"
          aria-label={editing ? "The starting map" : describe(world)}
        />
        {overlay}
      </div>
    </div>
  );
}

function describe({ program, instances }: World): string {
  const player = instances.find(({ node }) => node.played);
  const you = player ? ` You are at ${player.x}, ${player.y}.` : "";
  return `The board, ${program.width} by ${program.height}.${you}`;
}

function useBox(element: RefObject<HTMLElement | null>) {
  const [box, setBox] = useState({ width: 0, height: 0, ratio: 1 });
  useLayoutEffect(() => {
    const target = element.current;
    if (!target) return;
    const measure = () => {
      setBox({ width: target.clientWidth, height: target.clientHeight, ratio: devicePixelRatio });
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(target);
    return () => observer.disconnect();
  }, [element]);
  return box;
}
