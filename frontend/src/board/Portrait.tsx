import { useLayoutEffect, useMemo, useRef } from "react";
import type { Palette } from "../api/types";
import { actionOf, BOARD } from "../model/vocabulary";
import { Colours } from "./colours";
import { drawTile, type Look, type Member } from "./tiles";

const PIXELS = 72;

interface PortraitProps extends Member {
  look: Look;
  /** That of its fortress. */
  palette: Palette | undefined;
}

/** An entity as it stands on the board. */
export function Portrait({ definition, number, look, palette }: PortraitProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const colours = useMemo(() => new Colours(palette), [palette]);
  useLayoutEffect(() => {
    const [start] = definition.nodes;
    const plate = start && actionOf(start).plays ? BOARD.controlled : null;
    const context = canvas.current?.getContext("2d");
    context?.clearRect(0, 0, PIXELS, PIXELS);
    if (context) drawTile(context, { definition, number }, plate, { look, colours });
  }, [definition, number, look, colours]);
  const style = { background: colours.floor };
  return <canvas ref={canvas} className="portrait" width={PIXELS} height={PIXELS} style={style} />;
}
