import { ReactFlowProvider } from "@xyflow/react";
import { useState } from "react";
import type { Entity } from "../../../api/types";
import { Button } from "../../../ui/controls/Button";
import { ErrorBoundary } from "../../../ui/ErrorBoundary";
import { GraphEditor } from "./GraphEditor";

/** A graph of one node says little, so it starts folded. Once in sight, it stays. */
export function GraphFold({ entity, number }: { entity: Entity; number: number }) {
  const [unfolded, setUnfolded] = useState<"by hand" | "by its nodes" | null>(null);
  if (!unfolded && entity.nodes.length > 1) setUnfolded("by its nodes");
  if (!unfolded) {
    return (
      <Button className="graph-fold chip small" onClick={() => setUnfolded("by hand")}>
        Show the graph
      </Button>
    );
  }
  return (
    <ErrorBoundary name="The graph">
      <ReactFlowProvider>
        <GraphEditor entity={entity} number={number} takesFocus={unfolded === "by hand"} />
      </ReactFlowProvider>
    </ErrorBoundary>
  );
}
