import type { KeyboardEvent } from "react";
import { Button } from "../../../ui/controls/Button";
import { below } from "../../../ui/dialogs/Chooser";
import type { MachineEditor } from "./machineEditor";
import { Menus, type Offer } from "./menus";

export const DRAGGED_NODE = "application/x-fortress-node";

/** Every action, to press or to drag into the graph. Any target is asked for afterwards. */
export function NodePalette({ editor, onClose }: { editor: MachineEditor; onClose: () => void }) {
  function add(button: Element, offer?: Offer) {
    const spot = below(button);
    onClose();
    void editor.addNode(spot, offer);
  }

  function onKeyDown({ key }: KeyboardEvent) {
    if (key === "Escape") onClose();
  }

  return (
    <section className="node-palette chips scrolls" aria-label="Actions" onKeyDown={onKeyDown}>
      <Button className="chip" autoFocus onClick={({ currentTarget }) => add(currentTarget)}>
        Search…
      </Button>
      {new Menus(editor.offers()).actions("do", true).flatMap(({ choices, meaning }) =>
        choices.map(({ label, value }) => (
          <Button
            key={label}
            className="chip"
            title={meaning}
            draggable
            onDragStart={({ dataTransfer }) =>
              dataTransfer.setData(DRAGGED_NODE, JSON.stringify(value))
            }
            onDragEnd={onClose}
            onClick={({ currentTarget }) => add(currentTarget, value)}
          >
            {label}
          </Button>
        )),
      )}
    </section>
  );
}
