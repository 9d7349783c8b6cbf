import { type CSSProperties, type RefObject, useId, useLayoutEffect, useMemo, useRef } from "react";
import type { Point } from "../../api/types";
import type { LinkedEntity } from "../../engine/linking/linked";
import type { Instance } from "../../engine/runState";
import { type Box, boxAt, centreOf } from "../../graph/boxes";
import { drawEdges, isDense } from "../../graph/drawing";
import { positionsOf } from "../../graph/layout";
import "../../graph/parts.css";
import { required } from "../../model/required";
import type { Wording } from "../../model/wording";
import { Button } from "../../ui/controls/Button";
import { useBox } from "../../ui/hooks/useBox";
import { atNode } from "../debugging/breakpoints";
import type { Playback } from "../playback/playback";
import { type Heat, heatOf } from "./heat";

interface DiagramProps {
  playback: Playback;
  entity: LinkedEntity;
  instance: Instance | null;
  wording: Wording;
  heat: boolean;
}

/** Any smaller and it could not be read, so it scrolls instead. */
const LEAST_SCALE = 0.6;
const MARGIN = 14;
/** In letters. A longer one needs smaller type to stay inside its node. */
const SHORT_NAME = 30;

/** A machine in its maker's layout. Pressing a node sets a breakpoint on it. */
export function Diagram({ playback, entity, instance, wording, heat }: DiagramProps) {
  const { definition } = entity;
  const frame = useRef<HTMLDivElement>(null);
  const arrowId = useId();
  const current = instance?.node.number;
  const last = instance?.lastEdge?.number;
  const positions = useMemo(() => positionsOf(definition), [definition]);
  const names = useMemo(() => wording.nodes(definition), [wording, definition]);
  // In a tangle, only the edge that was last followed is drawn.
  const only = isDense(definition) ? (last ?? -1) : null;
  const { edges, bounds } = useMemo(() => {
    const numbers = [...definition.edges.keys()].filter((number) => (only ?? number) === number);
    return drawEdges(definition, positions, wording, numbers);
  }, [definition, positions, wording, only]);

  const width = bounds.width + 2 * MARGIN;
  const height = bounds.height + 2 * MARGIN;
  const corner = { x: bounds.x - MARGIN, y: bounds.y - MARGIN };
  const scale = Math.max(LEAST_SCALE, Math.min(1, useBox(frame).width / width));
  const uses = heat ? heatOf(playback.state, entity) : null;
  const middle = current === undefined ? null : required(positions[current]);
  useCentring(frame, middle && boxAt({ x: middle.x - corner.x, y: middle.y - corner.y }), scale);

  const styleOf = (box: Box, use?: Heat) =>
    ({
      left: box.x - corner.x,
      top: box.y - corner.y,
      width: box.width,
      height: box.height,
      "--heat": use?.share,
    }) as CSSProperties;

  return (
    <div ref={frame} className="diagram">
      <div style={{ width, height, zoom: scale }}>
        <svg viewBox={`${corner.x} ${corner.y} ${width} ${height}`} aria-hidden="true">
          {["plain", "last"].map((kind) => (
            <marker
              key={kind}
              id={arrowId + kind}
              className={kind}
              markerUnits="userSpaceOnUse"
              orient="auto"
              overflow="visible"
            >
              <path d="M0 0l-12-5v10z" />
            </marker>
          ))}
          {edges.map(({ number, route }) => {
            const kind = number === last ? "last" : "plain";
            const style = { "--heat": uses?.edges.get(number)?.share } as CSSProperties;
            const arrow = `url(#${arrowId}${kind})`;
            return (
              <path key={number} className={kind} style={style} d={route.path} markerEnd={arrow} />
            );
          })}
        </svg>
        {entity.nodes.map(({ number }) => {
          const point = atNode(entity, number);
          const stops = playback.inspector.hasBreakpoint(point);
          return (
            <Button
              key={number}
              className="graph-node"
              title="Pause whenever an instance of this entity enters this node"
              style={styleOf(boxAt(required(positions[number])), uses?.nodes[number])}
              data-start={number === 0}
              data-long={required(names[number]).length > SHORT_NAME}
              aria-current={number === current}
              aria-pressed={stops}
              onClick={() => playback.inspector.setBreakpoint(point, !stops)}
            >
              <span>{names[number]}</span>
              <Count use={uses?.nodes[number]} />
            </Button>
          );
        })}
        {edges.map(({ number, text, route }) => (
          <div
            key={number}
            className="graph-label"
            style={styleOf(route.label, uses?.edges.get(number))}
            aria-current={number === last}
          >
            <span title={text}>{text}</span>
            <Count use={uses?.edges.get(number)} />
          </div>
        ))}
      </div>
    </div>
  );
}

function Count({ use }: { use: Heat | undefined }) {
  return use && <small className="count">{use.count.toLocaleString("en")}</small>;
}

/** Scroll just this frame, never the page, to a box that has moved. */
function useCentring(frame: RefObject<HTMLElement | null>, box: Box | null, scale: number): void {
  const centre: Partial<Point> = box ? centreOf(box) : {};
  const { x, y } = centre;
  useLayoutEffect(() => {
    const view = frame.current;
    if (!view || x === undefined || y === undefined) return;
    view.scrollTo(x * scale - view.clientWidth / 2, y * scale - view.clientHeight / 2);
  }, [frame, x, y, scale]);
}
