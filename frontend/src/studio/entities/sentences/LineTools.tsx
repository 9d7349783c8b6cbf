import { isFinal } from "../../../model/rules";
import { Button } from "../../../ui/controls/Button";
import { useWording } from "../../draft/hooks";
import { deleteRule } from "../../edits/entities/lines";
import { CommandButton } from "../../widgets/commands";
import type { LineEditor } from "./lineEditor";

interface ToolsProps {
  editor: LineEditor;
  onGone: () => void;
}

const STEPS = [
  { step: -1, sign: "↑", label: "Try this rule earlier" },
  { step: 1, sign: "↓", label: "Try this rule later" },
];

export function RuleTools({ editor: { machine, address, line }, onGone }: ToolsProps) {
  const wording = useWording();
  const leadsOn = "source" in line && wording.onward(machine.entity, line);

  function remove() {
    if (machine.edit((entity) => deleteRule(entity, address))) onGone();
  }

  return (
    <>
      {!leadsOn && (
        <CommandButton
          command={{
            label: "+ Then",
            meaning: "Afterwards it switches to another node.",
            run: (spot) => machine.redirect(address, spot),
          }}
        />
      )}
      <CommandButton
        command={{
          label: "Move to…",
          meaning: "Puts it under Always, or under one node.",
          run: (spot) => machine.rehome(address, spot),
        }}
      />
      {STEPS.filter(({ step }) => machine.hasNeighbour(address, step)).map(
        ({ step, sign, label }) => (
          <Button
            key={step}
            className="chip"
            aria-label={label}
            title={label}
            data-once
            onClick={() => machine.reorder(address, step)}
          >
            {sign}
          </Button>
        ),
      )}
      <Button className="chip" aria-label="Delete this rule" data-once onClick={remove}>
        Delete
      </Button>
    </>
  );
}

export function NodeTools({ editor: { machine, address, line }, onGone }: ToolsProps) {
  const { number } = address;

  function remove() {
    machine.remove({ kind: "node", number });
    onGone();
  }

  return (
    <>
      {"action" in line && !isFinal(line) && (
        <CommandButton
          command={{
            label: "+ Rule here",
            meaning: "It holds only at this node.",
            run: (spot) => machine.addRuleAt(number, spot),
          }}
        />
      )}
      {number > 0 && (
        <Button className="chip" onClick={() => machine.makeStart(number)}>
          Make start
        </Button>
      )}
      {machine.entity.nodes.length > 1 && (
        <Button className="chip" aria-label="Delete this node" data-once onClick={remove}>
          Delete
        </Button>
      )}
    </>
  );
}
