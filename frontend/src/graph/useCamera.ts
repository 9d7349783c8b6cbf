import { getViewportForBounds, useReactFlow, useViewportStore, type Viewport } from "@xyflow/react";
import { useEffect, useEffectEvent, useRef } from "react";
import type { Point } from "../api/types";
import { type Box, boxAt, centreOf, overlaps } from "./boxes";

/** The view that someone has chosen. While it is null, the graph keeps itself in sight. */
export interface Camera {
  view: Viewport | null;
}

export const ZOOM = { least: 0.1, greatest: 2 };
/** Where the whole needs a zoom below `least`, only the part about the start is shown, at `part`. */
const READABLE = { wide: { least: 0.25, part: 0.5 }, phone: { least: 0.85, part: 0.85 } };
const MARGIN = 14;

/** Moves React Flow's view, but only when the machine changes shape or someone asks. */
export function useCamera(camera: Camera, bounds: Box, nodes: readonly Point[], edges: number) {
  const flow = useReactFlow();
  const width = useViewportStore((state) => state.width);
  const height = useViewportStore((state) => state.height);
  const whole = () => getViewportForBounds(bounds, width, height, ZOOM.least, 1, `${MARGIN}px`);

  function reveal(box: Box): void {
    const { x, y, zoom } = flow.getViewport();
    const seen = { x: -x / zoom, y: -y / zoom, width: width / zoom, height: height / zoom };
    const centre = centreOf(box);
    if (!overlaps(box, seen, -box.height)) void flow.setCenter(centre.x, centre.y, { zoom });
  }

  function aboutStart(zoom: number): Viewport {
    const start = centreOf(boxAt(nodes[0] ?? bounds));
    return {
      x: shiftToShow(start.x * zoom, bounds.x * zoom, bounds.width * zoom, width),
      y: shiftToShow(start.y * zoom, bounds.y * zoom, bounds.height * zoom, height),
      zoom,
    };
  }

  const nodesSeen = useRef(nodes.length);
  const keepInSight = useEffectEvent((_reason: string) => {
    const added = nodes[nodesSeen.current];
    nodesSeen.current = nodes.length;
    if (camera.view) {
      if (added) reveal(boxAt(added));
      return;
    }
    const { least, part } = READABLE[matchMedia("(width < 40rem)").matches ? "phone" : "wide"];
    void flow.setViewport(whole().zoom >= least ? whole() : aboutStart(part));
  });
  const reason = JSON.stringify([nodes, edges, width, height, flow.viewportInitialized]);
  useEffect(() => keepInSight(reason), [reason]);

  return {
    hold(): void {
      camera.view = flow.getViewport();
    },
    fit(): void {
      camera.view = null;
      void flow.setViewport(whole());
    },
    reveal,
  };
}

/** Along one axis: centres the drawing if it fits, and else the point, as far as that wastes no room. */
function shiftToShow(point: number, from: number, length: number, room: number): number {
  if (length + 2 * MARGIN <= room) return (room - length) / 2 - from;
  return Math.min(MARGIN - from, Math.max(room - MARGIN - from - length, room / 2 - point));
}
