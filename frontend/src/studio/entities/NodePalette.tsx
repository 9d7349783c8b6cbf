import type { Entity } from "../../api/types";
import type { Deed } from "../../model/machine";
import { Button } from "../../ui/Button";
import { useDesk, useFortress, useWording } from "../draft/hooks";
import { addNode } from "../edits/machine";
import { Face } from "../Face";
import { unusedDeeds } from "./menus";

export const DRAGGED_NODE = "application/x-fortress-node";

/** The nodes still available, to drag into the graph or to click. Keys use Add a node instead. */
export function NodePalette({ entity }: { entity: Entity }) {
  const [desk, fortress, wording] = [useDesk(), useFortress(), useWording()];

  function chip(deed: Deed) {
    const name = `${deed.action} ${wording.label(deed.target)}`.trim();
    const target = fortress.entities.findIndex(({ glyph }) => glyph === deed.target);
    return (
      <Button
        key={deed.target}
        className="chip"
        aria-label={`Add ${name}`}
        title={name}
        tabIndex={-1}
        draggable
        onDragStart={({ dataTransfer }) => dataTransfer.setData(DRAGGED_NODE, JSON.stringify(deed))}
        onClick={() => desk.editEntity((draft) => addNode(draft, deed))}
      >
        {target < 0 ? deed.action : <Face number={target} />}
      </Button>
    );
  }

  return (
    <section className="node-palette small" aria-label="Available nodes">
      <h2 className="eyebrow">Drag a node</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it */}
      <ul className="scrolls" tabIndex={0}>
        {unusedDeeds(fortress, entity).map(({ action, meaning, deeds }) => (
          <li key={action}>
            <div className="chips">
              {deeds[0]?.target && <strong>{action}</strong>}
              {deeds.map(chip)}
            </div>
            <p className="muted">{meaning}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}
