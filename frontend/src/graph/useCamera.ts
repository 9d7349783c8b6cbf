import { getViewportForBounds, useReactFlow, useViewportStore, type Viewport } from "@xyflow/react";
import { useEffect, useEffectEvent, useRef } from "react";
import type { Point } from "../api/types";
import { type Box, boxAt, centreOf, overlaps } from "./boxes";

/** The view that someone has chosen. While it is null, the graph keeps itself in sight. */
export interface Camera {
  view: Viewport | null;
}

export const ZOOM = { least: 0.1, greatest: 2, readable: 0.5 };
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

  const nodesSeen = useRef(nodes.length);
  const keepInSight = useEffectEvent((_reason: string) => {
    const added = nodes[nodesSeen.current];
    nodesSeen.current = nodes.length;
    if (camera.view) {
      if (added) reveal(boxAt(added));
      return;
    }
    const zoom = ZOOM.readable;
    const corner = { x: MARGIN - bounds.x * zoom, y: MARGIN - bounds.y * zoom, zoom };
    // A little too small to read is still better than cut off.
    void flow.setViewport(whole().zoom > zoom / 2 ? whole() : corner);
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
