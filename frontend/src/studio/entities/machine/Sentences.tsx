import { useState } from "react";
import type { Entity } from "../../../api/types";
import { exits } from "../../../model/machine";
import { isFallback, isFinal } from "../../../model/phrases";
import { required } from "../../../model/required";
import { counted, type Wording } from "../../../model/wording";
import { Button } from "../../../ui/controls/Button";
import { below } from "../../../ui/dialogs/Chooser";
import { Warning } from "../../checks/Warning";
import { useDraftEditor, useWording } from "../../draft/hooks";
import { removeRule, rivalOf, tryEarlier } from "../../edits/entities/machine";
import { ClauseSlot, SlotButton } from "../../widgets/SlotButton";
import { MachineEditor } from "./machineEditor";
import { useNewRulesInSight } from "./useNewRulesInSight";

const LINES_AT_A_TIME = 60;

interface LineProps {
  entity: Entity;
  wording: Wording;
  editor: MachineEditor;
  tried: number[][];
  number: number;
}

/** The machine as sentences, in the order in which they are tried. */
export function Sentences({ entity }: { entity: Entity }) {
  const editor = new MachineEditor(useDraftEditor());
  const wording = useWording();
  const [shown, setShown] = useState(LINES_AT_A_TIME);
  const list = useNewRulesInSight(entity);
  const shared = { entity, wording, editor, tried: exits(entity) };
  const lines = [...shared.tried.entries()].flatMap(([node, edges]) => [
    <NodeNote key={`node ${node}`} {...shared} number={node} />,
    ...edges.map((edge) => <Rule key={edge} {...shared} number={edge} />),
  ]);
  return (
    <section className="sentence-editor panel" aria-label="Rules">
      <div className="pane-bar">
        <p>
          Starts by{" "}
          <SlotButton onOpen={(spot) => editor.changeStart(spot)}>
            {wording.node(entity, 0, "doing")}
          </SlotButton>
          .
        </p>
        <Button
          className="chip push"
          onClick={({ currentTarget }) => editor.addRule(below(currentTarget))}
        >
          + Add a rule
        </Button>
      </div>
      <div className="scrolls">
        <ol ref={list}>{lines.slice(0, shown)}</ol>
        {lines.length > shown && (
          <Button className="link" onClick={() => setShown(2 * shown)}>
            Show more of its {counted(entity.edges.length, "rule")}
          </Button>
        )}
        {lines.length === 1 && (
          <p className="muted">It has no rules yet. Add one, or pick a ready-made behaviour.</p>
        )}
      </div>
    </section>
  );
}

/** What is amiss with a node: that nothing leads to it, or that nothing leads on from it. */
function NodeNote({ entity, wording, editor, tried, number }: LineProps) {
  const node = required(entity.nodes[number]);
  const deadEnd = number > 0 && tried[number]?.length === 0 && !isFinal(node);
  return (
    <li className="node-note">
      <Warning on={node} fixes={editor.fixesFor({ kind: "node", number })} />
      {deadEnd && (
        <p className="dead-end muted">
          Once it is {wording.node(entity, number, "doing")}, it never stops.{" "}
          <Button
            className="link"
            onClick={({ currentTarget }) => editor.addRule(below(currentTarget), number)}
          >
            Say when to stop
          </Button>
        </p>
      )}
    </li>
  );
}

function Rule({ entity, wording, editor, tried, number }: LineProps) {
  const edge = required(entity.edges[number]);
  const atOnce = isFallback(edge) && tried[edge.source]?.[0] === number;
  return (
    <li className="rule-line" data-edge={number}>
      <p>
        {atOnce ? "After" : "While"}{" "}
        <span className="phrase">
          <SlotButton onOpen={(spot) => editor.changeSource(number, spot)}>
            {wording.node(entity, edge.source, "doing")}
          </SlotButton>
          ,
        </span>{" "}
        <span className="phrase">
          <ClauseSlot
            clause={wording.condition(edge, atOnce ? "at once" : "otherwise")}
            onOpen={(spot) => editor.changeCondition(number, spot)}
            onNumber={(n) => editor.changeNumber(number, n)}
          />
          ,
        </span>{" "}
        <span className="phrase">
          <SlotButton onOpen={(spot) => editor.changeDestination(number, spot)}>
            {wording.outcome(entity, number)}
          </SlotButton>
          .
        </span>
      </p>
      {rivalOf(entity, number, tried) !== undefined && (
        <Button
          className="quiet"
          aria-label="Try this rule earlier"
          title="Try this rule earlier"
          data-once
          onClick={() => editor.edit((draft) => tryEarlier(draft, number))}
        >
          ↑
        </Button>
      )}
      <Button
        className="quiet"
        aria-label="Delete this rule"
        title="Delete this rule"
        data-once
        onClick={() => editor.edit((draft) => removeRule(draft, number))}
      >
        ✕
      </Button>
      <Warning on={edge} fixes={editor.fixesFor({ kind: "edge", number })} />
    </li>
  );
}
