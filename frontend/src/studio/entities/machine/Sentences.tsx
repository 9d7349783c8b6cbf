import { useState } from "react";
import type { Entity } from "../../../api/types";
import { exits } from "../../../model/machine";
import { required } from "../../../model/required";
import { isFallback, isFinal, isSimple } from "../../../model/rules";
import { counted, ended, spellClause, type Wording } from "../../../model/wording";
import { Button } from "../../../ui/controls/Button";
import { below } from "../../../ui/dialogs/Chooser";
import { Warning } from "../../checks/Warning";
import { useDraftEditor, useWording } from "../../draft/hooks";
import { removeRule, rivalOf, tryEarlier } from "../../edits/entities/machine";
import { InText } from "../../widgets/InText";
import { ClauseSlot, SlotButton } from "../../widgets/SlotButton";
import { FixedSentences } from "./FixedSentences";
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
          {!isSimple(required(entity.nodes[0])) && (
            <>
              {" "}
              <InText />
            </>
          )}
        </p>
        <Button
          className="chip push"
          onClick={({ currentTarget }) => editor.addRule(below(currentTarget))}
        >
          + Add a rule
        </Button>
      </div>
      <div className="scrolls">
        <ol ref={list}>
          <FixedSentences entity={entity} wording={wording} />
          {lines.slice(0, shown)}
        </ol>
        {lines.length > shown && (
          <Button className="link" onClick={() => setShown(2 * shown)}>
            Show more of its {counted(entity.edges.length, "rule")}
          </Button>
        )}
        {lines.length === 1 && !entity.whenever?.length && (
          <p className="muted">It has no rules yet. Add one, or pick a ready-made behaviour.</p>
        )}
      </div>
    </section>
  );
}

/** What is amiss with a node: that nothing leads to it, or that nothing leads on from it. */
function NodeNote({ entity, wording, editor, tried, number }: LineProps) {
  const node = required(entity.nodes[number]);
  const deadEnd =
    number > 0 && tried[number]?.length === 0 && !isFinal(node) && !entity.whenever?.length;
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
  const unconditional = isFallback(edge) ? "otherwise" : "always";
  const always = atOnce ? "at once" : unconditional;
  return (
    <li className="rule-line" data-edge={number}>
      {!isSimple(edge) ? (
        <p>
          {atOnce ? "After" : "While"} {wording.node(entity, edge.source, "doing")},{" "}
          {spellClause(wording.condition(edge, always))}, {ended(wording.outcome(entity, number))}{" "}
          <InText />
        </p>
      ) : (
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
              clause={wording.condition(edge, always)}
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
          {!isSimple(required(entity.nodes[edge.destination])) && (
            <>
              {" "}
              <InText />
            </>
          )}
        </p>
      )}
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
