import { useReactFlow } from "@xyflow/react";
import { type DragEvent, type KeyboardEvent, useState } from "react";
import type { Entity, Point } from "../../../api/types";
import { boxAround, NODE } from "../../../graph/boxes";
import { isDense } from "../../../graph/drawing";
import { MachineGraph } from "../../../graph/MachineGraph";
import type { Attributes } from "../../../graph/parts";
import { type Part, subjectOf } from "../../../model/machine";
import { required } from "../../../model/required";
import { Button } from "../../../ui/controls/Button";
import { below, type Spot } from "../../../ui/dialogs/Chooser";
import { ARROWS } from "../../../ui/input/arrows";
import { useChecks } from "../../checks/checks";
import { useDraftEditor, useWording } from "../../draft/hooks";
import { moveNode, pinNodes, tidyNodes } from "../../edits/entities/machine";
import { type Command, chooseCommand } from "../../widgets/commands";
import { FrameBehind } from "../../widgets/FrameBehind";
import { LineDialog } from "../sentences/LineDialog";
import { LineEditor } from "../sentences/lineEditor";
import { GraphBar } from "./GraphBar";
import { MachineEditor } from "./machineEditor";
import { DRAGGED_NODE } from "./NodePalette";

const NUDGE = 20;

interface GraphEditorProps {
  entity: Entity;
  number: number;
  /** It has taken the place of the button that had the focus. */
  takesFocus?: boolean;
}

export function GraphEditor({ entity, number, takesFocus = false }: GraphEditorProps) {
  const draftEditor = useDraftEditor();
  const wording = useWording();
  const { warnings } = useChecks();
  const flow = useReactFlow();
  const camera = draftEditor.camera(number);
  // Parts are known by their numbers, which mean others once any come or go.
  const shape = `${entity.nodes.length} ${entity.edges.length} ${entity.nodes[0]?.action}`;
  const [picked, setPicked] = useState<(Part & { shape: string }) | null>(null);
  const selected = picked?.shape === shape ? picked : null;
  const select = (part: Part | null) => setPicked(part && { ...part, shape });
  const joinsFrom = selected?.kind === "node" && !isDense(entity) ? selected.number : undefined;

  // Its tools stay out of sight until it is used.
  const [used, setUsed] = useState(false);
  const [large, setLarge] = useState(false);
  const [changing, setChanging] = useState<Part | null>(null);
  // A dense graph is slow to draw, so it follows an edit that is made elsewhere a frame later.
  const [ownEdits, setOwnEdits] = useState(0);
  const urgency = JSON.stringify([ownEdits, picked]);

  // Whoever works in the graph expects the rest of it to stay put.
  const editor = new MachineEditor(draftEditor, {
    prepare(draft) {
      camera.view = flow.getViewport();
      pinNodes(draft);
      setOwnEdits((count) => count + 1);
    },
  });

  function commandsFor(part: Part): Command[] {
    const meaning = part.kind === "node" ? "Gives it other actions." : "Rewrites its rule.";
    return [
      { label: "Change", meaning, run: () => setChanging(part) },
      ...editor.commandsFor(part),
    ];
  }

  function press(part: Part, spot: Spot) {
    const again = selected?.kind === part.kind && selected.number === part.number;
    const joins = joinsFrom !== undefined && part.kind === "node" && !again;
    select(again || joins ? null : part);
    if (joins) void editor.addEdge(spot, joinsFrom, part.number);
  }

  function onKeyDown(part: Part, event: KeyboardEvent<HTMLElement>) {
    const step = ARROWS[event.key];
    if (step && part.kind === "node")
      editor.edit((draft) => nudge(draft, part.number, step), `nudge ${part.number}`);
    // Held down, it would go on to each part that takes this one's number.
    else if (["Delete", "Backspace"].includes(event.key) && !event.repeat) editor.remove(part);
    else if (event.key === "F2") openMenu(part, below(event.currentTarget));
    else if (event.key === "Escape" && selected) select(null);
    else if (event.key === "Escape") event.currentTarget.blur();
    else return;
    event.preventDefault();
  }

  function openMenu(part: Part, spot: Spot) {
    select(null);
    void chooseCommand(`This ${part.kind}`, commandsFor(part), spot);
  }

  const attributesOf = (part: Part): Attributes & { "data-warned": boolean } => ({
    "aria-pressed": selected?.kind === part.kind && selected.number === part.number,
    "data-warned": warnings.on(subjectOf(entity, part)) !== undefined,
    title: warnings.on(subjectOf(entity, part))?.message,
    onClick: ({ currentTarget }) => press(part, below(currentTarget)),
    onKeyDown: (event) => onKeyDown(part, event),
    onContextMenu: (event) => {
      event.preventDefault();
      openMenu(part, below(event.currentTarget));
    },
  });

  function drop(event: DragEvent) {
    const dragged = event.dataTransfer.getData(DRAGGED_NODE);
    if (!dragged) return;
    const centre = flow.screenToFlowPosition({ x: event.clientX, y: event.clientY });
    const corner = boxAround(centre, NODE.width, NODE.height);
    const spot = { x: event.clientX, y: event.clientY };
    void editor.addNode(spot, JSON.parse(dragged), (draft, node) => moveNode(draft, node, corner));
  }

  function tidy() {
    camera.view = null;
    draftEditor.editEntity(tidyNodes);
  }

  return (
    <section
      className="graph-editor panel"
      aria-label="Graph"
      data-used={used}
      data-large={large}
      onPointerDownCapture={() => setUsed(true)}
      onFocus={() => setUsed(true)}
      onDragOver={(event) => event.preventDefault()}
      onDrop={drop}
    >
      <div className="graph">
        <FrameBehind lags={isDense(entity)} urgency={urgency}>
          <MachineGraph
            entity={entity}
            wording={wording}
            camera={camera}
            focus={selected}
            attributesOf={attributesOf}
            onMove={(node, to) => editor.edit((draft) => moveNode(draft, node, to))}
            onJoin={(source, destination, spot) => editor.addEdge(spot, source, destination)}
            onBackground={() => select(null)}
          />
        </FrameBehind>
      </div>
      <GraphBar
        entity={entity}
        editor={editor}
        selected={selected}
        commands={selected ? commandsFor(selected) : []}
        takesFocus={takesFocus && !used}
      >
        <Button className="chip tidy" onClick={tidy}>
          Tidy
        </Button>
        <Button className="chip enlarge" aria-pressed={large} onClick={() => setLarge(!large)}>
          Enlarge
        </Button>
      </GraphBar>
      {changing && subjectOf(entity, changing) && (
        <LineDialog editor={new LineEditor(editor, changing)} onClose={() => setChanging(null)} />
      )}
    </section>
  );
}

function nudge(entity: Entity, number: number, step: Point): void {
  const { x, y } = required(entity.nodes[number]?.position);
  moveNode(entity, number, { x: x + NUDGE * step.x, y: y + NUDGE * step.y });
}
