import { Fragment } from "react";
import type { Edge, Rule } from "../../../api/types";
import { partsOf } from "../../../model/rules";
import { type Form, namedIn, unconditional } from "../../../model/wording";
import { Button } from "../../../ui/controls/Button";
import { below } from "../../../ui/dialogs/Chooser";
import { useWording } from "../../draft/hooks";
import { actionsIn } from "../../edits/entities/lines";
import { SlotButton } from "../../widgets/SlotButton";
import type { LineEditor } from "./lineEditor";
import { PhraseSlots } from "./PhraseSlots";

/** A node, an edge or a whenever rule as a sentence in which each part can be changed. */
export function LineSlots({ editor }: { editor: LineEditor }) {
  const { line } = editor;
  return (
    <p className="slots">
      {"action" in line ? (
        <>
          While <Actions editor={editor} form="doing" />
        </>
      ) : (
        <RuleSlots editor={editor} rule={line} />
      )}
    </p>
  );
}

/** The buttons that lengthen the sentence. */
export function Additions({ editor }: { editor: LineEditor }) {
  return (
    <>
      {editor.address.kind !== "node" && editor.canAdd("parts") && (
        <Button
          className="chip"
          onClick={({ currentTarget }) => editor.addPart(below(currentTarget))}
        >
          + Condition
        </Button>
      )}
      {editor.canAdd("actions") && (
        <Button
          className="chip"
          onClick={({ currentTarget }) => editor.addAction(below(currentTarget))}
        >
          + Action
        </Button>
      )}
    </>
  );
}

function RuleSlots({ editor, rule }: { editor: LineEditor; rule: Edge | Rule }) {
  const wording = useWording();
  const { machine, address } = editor;
  const parts = wording.conditionPieces(partsOf(rule), unconditional(machine.entity, rule));
  const onward = "source" in rule && wording.onward(machine.entity, rule);
  return (
    <>
      {[...parts.entries()].map(([place, pieces]) => (
        <Fragment key={place}>
          {place > 0 && " and "}
          <PhraseSlots editor={editor} position={{ list: "parts", place }} pieces={pieces} />
        </Fragment>
      ))}
      : <Actions editor={editor} form="do" known={namedIn(rule)} />
      {onward && rule.then && ", and then "}
      {onward && (
        <SlotButton onOpen={(spot) => machine.redirect(address, spot)}>{onward}</SlotButton>
      )}
    </>
  );
}

function Actions({ editor, form, known }: { editor: LineEditor; form: Form; known?: string[] }) {
  const wording = useWording();
  const actions = actionsIn(editor.line);
  return [...actions.entries()].map(([place, action]) => (
    <Fragment key={place}>
      {place > 0 && (place < actions.length - 1 ? ", " : " and ")}
      <PhraseSlots
        editor={editor}
        position={{ list: "actions", place }}
        pieces={wording.actionPieces(action, form, known)}
      />
    </Fragment>
  ));
}
