import type { Entity } from "../../../api/types";
import { type Action, glyphsOf, mentions, spell } from "../../../model/phrases";
import { Button } from "../../../ui/controls/Button";
import { useDraftEditor, useFortress, useWording } from "../../draft/hooks";
import { addNode } from "../../edits/entities/machine";
import { EntityPortrait } from "../../widgets/EntityPortrait";
import { unusedActions } from "./menus";

export const DRAGGED_NODE = "application/x-fortress-node";

/** The nodes still available, to drag into the graph or to click. Keys use Add a node instead. */
export function NodePalette({ entity }: { entity: Entity }) {
  const draftEditor = useDraftEditor();
  const fortress = useFortress();
  const wording = useWording();

  function chip(action: Action) {
    const name = wording.keywords(action);
    const target = fortress.entities.findIndex(({ glyph }) => mentions(action, glyph));
    return (
      <Button
        key={spell(action)}
        className="chip"
        aria-label={`Add ${name}`}
        title={name}
        tabIndex={-1}
        draggable
        onDragStart={({ dataTransfer }) =>
          dataTransfer.setData(DRAGGED_NODE, JSON.stringify(action))
        }
        onClick={() => draftEditor.editEntity((draft) => addNode(draft, action))}
      >
        {target < 0 ? action.action : <EntityPortrait number={target} />}
      </Button>
    );
  }

  return (
    <section className="node-palette small" aria-label="Available nodes">
      <h2 className="eyebrow">Drag a node</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it */}
      <ul className="scrolls" tabIndex={0}>
        {unusedActions(fortress, entity).map(({ name, word, actions }) => (
          <li key={name}>
            <div className="chips">
              {actions.flatMap(glyphsOf).length > 0 && <strong>{name}</strong>}
              {actions.map(chip)}
            </div>
            <p className="muted">{word.meaning}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}
