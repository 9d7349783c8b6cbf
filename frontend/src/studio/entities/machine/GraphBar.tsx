import { type ReactNode, useRef, useState } from "react";
import type { Entity } from "../../../api/types";
import { isDense } from "../../../graph/drawing";
import { type Part, subjectOf } from "../../../model/machine";
import { Button } from "../../../ui/controls/Button";
import { useChecks } from "../../checks/checks";
import { Warning } from "../../checks/Warning";
import { type Command, CommandButton } from "../../widgets/commands";
import type { MachineEditor } from "./machineEditor";
import { NodePalette } from "./NodePalette";

interface GraphBarProps {
  entity: Entity;
  editor: MachineEditor;
  selected: Part | null;
  /** For the part that is selected. */
  commands: readonly Command[];
  takesFocus: boolean;
  /** Further buttons, for while nothing is selected. */
  children: ReactNode;
}

/** Buttons for all that the mouse and the keys can do to the graph. */
export function GraphBar(props: GraphBarProps) {
  const { entity, editor, selected, commands, takesFocus, children } = props;
  const { warnings } = useChecks();
  const [adding, setAdding] = useState(false);
  const adder = useRef<HTMLButtonElement>(null);
  const subject = selected ? subjectOf(entity, selected) : undefined;
  // The bar has Delete already.
  const fixes = selected ? editor.fixesFor(selected, warnings.on(subject)?.code).slice(0, -1) : [];

  function closePalette() {
    setAdding(false);
    adder.current?.focus();
  }

  return (
    <div className="graph-bar">
      <Warning on={subject} fixes={fixes} />
      <div className="pane-bar">
        {commands.map((command) => (
          <CommandButton key={command.label} command={command} />
        ))}
        {!selected && (
          <>
            <Button
              ref={adder}
              className="chip"
              autoFocus={takesFocus}
              aria-expanded={adding}
              onClick={() => setAdding(!adding)}
            >
              + Add a node
            </Button>
            {children}
          </>
        )}
        <span className="hint muted">{hint(entity, selected)}</span>
      </div>
      {adding && !selected && <NodePalette editor={editor} onClose={closePalette} />}
    </div>
  );
}

function hint(entity: Entity, selected: Part | null): string {
  if (isDense(entity)) return "Pick a node to see its edges.";
  if (selected) return selected.kind === "node" ? "Pick another to join." : "";
  return "Pick two to join.";
}
