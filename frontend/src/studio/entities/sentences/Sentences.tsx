import { useRef, useState } from "react";
import type { Entity } from "../../../api/types";
import { exits } from "../../../model/machine";
import { required } from "../../../model/required";
import { isFinal } from "../../../model/rules";
import { counted } from "../../../model/wording";
import { Button } from "../../../ui/controls/Button";
import { below } from "../../../ui/dialogs/Chooser";
import { useDraftEditor } from "../../draft/hooks";
import { type Address, linesLike } from "../../edits/entities/lines";
import { MachineEditor } from "../machine/machineEditor";
import { Line } from "./Line";
import { LineEditor } from "./lineEditor";
import "./sentences.css";
import { useNewRulesInSight } from "./useNewRulesInSight";

const LINES_AT_A_TIME = 60;

/** An entity's rules as sentences, in the order in which they are tried. */
export function Sentences({ entity, label = "Rules" }: { entity: Entity; label?: string }) {
  const [open, setOpen] = useOpenLine(entity);
  const machine = new MachineEditor(useDraftEditor(), { onLine: setOpen });
  const [shown, setShown] = useState(LINES_AT_A_TIME);
  const list = useNewRulesInSight(entity);
  const adder = useRef<HTMLButtonElement>(null);
  const { nodes, edges, whenever = [] } = entity;
  const tried = exits(entity);
  const addresses: Address[] = [
    ...whenever.map((_, number) => ({ kind: "whenever", number }) as const),
    ...tried.flatMap((numbers, node) => [
      { kind: "node", number: node } as const,
      ...numbers.map((number) => ({ kind: "edge", number }) as const),
    ]),
  ];
  const isOpen = ({ kind, number }: Address) => open?.kind === kind && open.number === number;
  const isDeadEnd = ({ kind, number }: Address) =>
    kind === "node" &&
    number > 0 &&
    tried[number]?.length === 0 &&
    !isFinal(required(nodes[number])) &&
    whenever.length === 0;

  function onGone() {
    setOpen(null);
    adder.current?.focus({ preventScroll: true });
  }

  return (
    <section className="sentence-editor panel" aria-label={label}>
      <div className="scrolls">
        <ol ref={list}>
          {whenever.length > 0 && <li className="always">Always</li>}
          {addresses
            .filter((address, place) => place < shown || isOpen(address))
            .map((address) => (
              <Line
                key={`${address.kind} ${address.number}`}
                editor={new LineEditor(machine, address)}
                isOpen={isOpen(address)}
                onOpen={() => setOpen(address)}
                onClose={() => setOpen(null)}
                onGone={onGone}
              >
                {isDeadEnd(address) && (
                  <p className="dead-end muted">
                    It never stops.{" "}
                    <Button
                      className="link"
                      onClick={({ currentTarget }) =>
                        machine.addEdge(below(currentTarget), address.number)
                      }
                    >
                      Say when to stop
                    </Button>
                  </p>
                )}
              </Line>
            ))}
        </ol>
        {addresses.length > shown && (
          <Button className="link" onClick={() => setShown(2 * shown)}>
            Show more of its {counted(edges.length + whenever.length, "rule")}
          </Button>
        )}
      </div>
      <div className="pane-bar">
        <Button
          ref={adder}
          data-once
          className="chip"
          onClick={({ currentTarget }) => machine.addRule(below(currentTarget))}
        >
          + Add a rule
        </Button>
        <span className="hint muted">
          {addresses.length === 1 ? "It has no rules yet." : "Press a line to edit."}
        </span>
      </div>
    </section>
  );
}

/** Lines are known by their numbers, which mean others once any of their kind come or go. */
function useOpenLine(entity: Entity) {
  const draftEditor = useDraftEditor();
  const [open, setOpen] = useState<(Address & { among: number }) | null>(null);

  function show(address: Address | null) {
    const latest = required(draftEditor.fortress.entities[draftEditor.state.entity]);
    setOpen(address && { ...address, among: linesLike(latest, address).length });
  }

  return [open && open.among === linesLike(entity, open).length ? open : null, show] as const;
}
