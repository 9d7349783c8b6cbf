import { useLayoutEffect, useRef } from "react";
import { actionOf, BOARD } from "../model/vocabulary";
import { drawTile, type Look, type Member } from "./tiles";

const PIXELS = 72;

/** An entity as it stands on the board. */
export function Portrait({ definition, number, look }: Member & { look: Look }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const [start] = definition.nodes;
    const plate = start && actionOf(start).plays ? BOARD.controlled : null;
    const context = canvas.current?.getContext("2d");
    context?.clearRect(0, 0, PIXELS, PIXELS);
    if (context) drawTile(context, { definition, number }, plate, look);
  }, [definition, number, look]);
  const style = { background: BOARD.floor };
  return <canvas ref={canvas} className="portrait" width={PIXELS} height={PIXELS} style={style} />;
}
