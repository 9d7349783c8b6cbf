import type { Entity } from "../../../api/types";
import { isDense } from "../../../graph/drawing";
import { type Part, subjectOf } from "../../../model/machine";
import { numberIn } from "../../../model/phrases";
import { boundsOf } from "../../../model/vocabulary";
import { Button } from "../../../ui/controls/Button";
import { NumberField } from "../../../ui/controls/fields";
import { below } from "../../../ui/dialogs/Chooser";
import { Warning } from "../../checks/Warning";
import { CommandButton } from "../../widgets/commands";
import type { MachineEditor } from "./machineEditor";

interface GraphBarProps {
  entity: Entity;
  editor: MachineEditor;
  selected: Part | null;
  onTidy: () => void;
}

/** Buttons for all that the mouse and the keys can do to the graph. */
export function GraphBar({ entity, editor, selected, onTidy }: GraphBarProps) {
  const edge = selected?.kind === "edge" ? entity.edges[selected.number] : undefined;
  const number = edge && numberIn(edge);
  return (
    <div className="graph-bar">
      {selected && (
        <Warning on={subjectOf(entity, selected)} fixes={editor.fixesFor(selected).slice(0, -1)} />
      )}
      <div className="pane-bar">
        {selected && number && (
          <NumberField
            aria-label="Its number"
            value={Number(number.value)}
            bounds={boundsOf(number.slot)}
            onEdit={(n) => editor.changeNumber(selected.number, n)}
          />
        )}
        {selected ? (
          editor
            .commandsFor(selected)
            .map((command) => <CommandButton key={command.label} command={command} />)
        ) : (
          <>
            <Button
              className="chip"
              onClick={({ currentTarget }) => editor.addNode(below(currentTarget))}
            >
              + Add a node
            </Button>
            <Button className="chip" onClick={onTidy}>
              Tidy
            </Button>
          </>
        )}
        <span className="hint muted">{hint(entity, selected)}</span>
      </div>
    </div>
  );
}

function hint(entity: Entity, selected: Part | null): string {
  if (isDense(entity)) return "Pick a node to see its edges.";
  if (selected) return selected.kind === "node" ? "Pick another node to join them." : "";
  return "To add an edge, pick one node and then another.";
}
