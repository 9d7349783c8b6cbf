import { Background, ControlButton, Controls, MarkerType, ReactFlow } from "@xyflow/react";
import "@xyflow/react/dist/base.css";
import { useMemo, useState } from "react";
import type { Entity, Point } from "../api/types";
import type { Part } from "../model/machine";
import { required } from "../model/required";
import type { Wording } from "../model/wording";
import { type Box, boxAt, NODE } from "./boxes";
import { draw } from "./drawing";
import "./graph.css";
import { positionsOf } from "./layout";
import { type Attributes, EDGE_TYPES, type FlowEdge, type FlowNode, NODE_TYPES } from "./parts";
import { type Camera, useCamera, ZOOM } from "./useCamera";

interface MachineGraphProps {
  entity: Entity;
  wording: Wording;
  camera: Camera;
  /** It stands out; and in a dense machine, only its node's edges are drawn. */
  focus: Part | null;
  attributesOf: (part: Part) => Attributes;
  onMove: (node: number, to: Point) => void;
  onJoin: (source: number, destination: number, at: Point) => void;
  onBackground: () => void;
}

/** A state machine, in its maker's layout. It needs a ReactFlowProvider around it. */
export function MachineGraph(props: MachineGraphProps) {
  const { entity, wording, camera, focus, attributesOf, onMove, onJoin, onBackground } = props;
  const [dragged, setDragged] = useState<FlowNode | null>(null);
  // Until the graph is tapped or swiped sideways, a finger on it scrolls the page.
  const [pans, setPans] = useState(() => matchMedia("(pointer: fine)").matches);
  const settled = useMemo(
    () => positionsOf({ nodes: entity.nodes, edges: entity.edges }),
    [entity.nodes, entity.edges],
  );
  const names = useMemo(() => wording.nodes(entity), [wording, entity]);
  const positions = dragged ? settled.with(Number(dragged.id), dragged.position) : settled;
  const drawing = draw(entity, positions, wording, focus);
  const view = useCamera(camera, drawing.bounds, settled, entity.edges.length);
  const attributesAt = (part: Part, box: Box): Attributes => ({
    ...attributesOf(part),
    onFocus: ({ target }) => {
      if (target.matches(":focus-visible")) view.reveal(box);
    },
  });

  const nodes = entity.nodes.map((_, number): FlowNode => {
    const position = required(positions[number]);
    const attributes = attributesAt({ kind: "node", number }, boxAt(position));
    const data = { text: required(names[number]), attributes };
    return { id: `${number}`, position, ...NODE, measured: NODE, data };
  });
  const edges = drawing.edges.map(({ number, edge, text, route }): FlowEdge => {
    const inFocus = focus?.kind === "edge" && focus.number === number;
    const color = inFocus ? "var(--focus)" : "var(--muted)";
    return {
      id: `${number}`,
      source: `${edge.source}`,
      target: `${edge.destination}`,
      className: inFocus ? "in-focus" : undefined,
      markerEnd: { type: MarkerType.ArrowClosed, color, width: 16, height: 16 },
      domAttributes: { "aria-hidden": true },
      data: { text, route, attributes: attributesAt({ kind: "edge", number }, route.label) },
    };
  });

  return (
    <ReactFlow
      nodes={nodes}
      edges={edges}
      nodeTypes={NODE_TYPES}
      edgeTypes={EDGE_TYPES}
      defaultViewport={camera.view ?? undefined}
      minZoom={ZOOM.least}
      maxZoom={ZOOM.greatest}
      // Each part is a real button, and sees to its own focus, keys and selection.
      elementsSelectable={false}
      nodesFocusable={false}
      edgesFocusable={false}
      disableKeyboardA11y
      deleteKeyCode={null}
      panActivationKeyCode={null}
      selectionKeyCode={null}
      panOnDrag={pans}
      className={pans ? undefined : "scrolls-page"}
      onPointerUp={() => setPans(true)}
      connectOnClick={false}
      zoomOnDoubleClick={false}
      nodeDragThreshold={3}
      aria-label="The machine as a graph"
      onPaneClick={onBackground}
      onMoveEnd={(byHand) => {
        if (byHand || camera.view) view.hold();
      }}
      onNodeDrag={(_, node) => setDragged(node)}
      onNodeDragStop={(_, { id, position }) => {
        view.hold();
        setDragged(null);
        onMove(Number(id), position);
      }}
      onConnectEnd={(event, { fromNode }) => {
        const { clientX: x, clientY: y } =
          "changedTouches" in event ? required(event.changedTouches[0]) : event;
        const end = document.elementFromPoint(x, y)?.closest<HTMLElement>(".react-flow__node");
        if (!fromNode || !end) return;
        // After the click that ends the drag, which would close any menu opened now.
        setTimeout(() => onJoin(Number(fromNode.id), Number(end.dataset.id), { x, y }));
      }}
    >
      <Background gap={20} />
      <Controls
        showInteractive={false}
        showFitView={false}
        orientation="horizontal"
        onZoomIn={view.hold}
        onZoomOut={view.hold}
      >
        <ControlButton title="Show it all" onClick={view.fit}>
          fit
        </ControlButton>
      </Controls>
    </ReactFlow>
  );
}
