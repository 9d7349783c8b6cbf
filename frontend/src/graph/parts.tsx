/** How React Flow draws a node and an edge. */
import {
  BaseEdge,
  type Edge,
  EdgeLabelRenderer,
  type EdgeProps,
  Handle,
  type Node,
  type NodeProps,
  Position,
} from "@xyflow/react";
import type { ComponentProps } from "react";
import "./parts.css";
import type { Route } from "./routes";

/** For the element that stands for a part: its handlers, state and name. */
export type Attributes = ComponentProps<"button">;

export type FlowNode = Node<{ text: string; attributes: Attributes }>;
export type FlowEdge = Edge<{ text: string; route: Route; attributes: Attributes }>;

function NodeBox({ id, data: { text, attributes } }: NodeProps<FlowNode>) {
  return (
    <>
      <button type="button" className="graph-node" data-start={id === "0"} {...attributes}>
        <span title={text}>{text}</span>
      </button>
      <Handle type="source" position={Position.Right} title="Drag to another node to join them">
        →
      </Handle>
      <Handle type="target" position={Position.Left} isConnectable={false} />
    </>
  );
}

function EdgeCurve({ data, markerEnd }: EdgeProps<FlowEdge>) {
  if (!data) return null;
  const { x, y, width, height } = data.route.label;
  return (
    <>
      <BaseEdge path={data.route.path} markerEnd={markerEnd} interactionWidth={0} />
      <EdgeLabelRenderer>
        <button
          type="button"
          className="graph-label nopan"
          style={{ translate: `${x}px ${y}px`, width, height }}
          title={data.text}
          {...data.attributes}
        >
          <span>{data.text}</span>
        </button>
      </EdgeLabelRenderer>
    </>
  );
}

export const NODE_TYPES = { default: NodeBox };
export const EDGE_TYPES = { default: EdgeCurve };
