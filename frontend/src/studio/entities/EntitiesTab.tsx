import { ReactFlowProvider } from "@xyflow/react";
import { Fragment, useState } from "react";
import { Button } from "../../ui/controls/Button";
import { ErrorBoundary } from "../../ui/ErrorBoundary";
import { useDraftEditor, useDraftState, useFortress } from "../draft/hooks";
import { addEntity } from "../edits/entities/cast";
import { Cast } from "./cast/Cast";
import { Behaviours } from "./machine/Behaviours";
import "./entities.css";
import { Identity } from "./cast/Identity";
import { GraphEditor } from "./machine/GraphEditor";
import { NodePalette } from "./machine/NodePalette";
import { Sentences } from "./machine/Sentences";
import { SpriteEditor } from "./sprite/SpriteEditor";

/** On a `wide` screen the behaviours stand under the live board instead. */
export function EntitiesTab({ wide }: { wide: boolean }) {
  const draftEditor = useDraftEditor();
  const fortress = useFortress();
  const number = useDraftState((state) => state.entity);
  const entity = fortress.entities[number];
  const drawing = useDraftState((state) => state.drawing);
  const setDrawing = (drawing: boolean) => draftEditor.show({ drawing });
  const [justAdded, setJustAdded] = useState<unknown>(null);

  function add() {
    if (!draftEditor.edit(addEntity)) return;
    setJustAdded(draftEditor.fortress);
    draftEditor.show({ entity: fortress.entities.length });
  }

  return (
    <div className="entities">
      <Cast onAdd={add} />
      {!entity && (
        <div className="nobody empty">
          <p className="muted">No one lives here yet. An entity is a kind of creature or thing.</p>
          <p>
            <Button className="button primary" onClick={add}>
              Add the first
            </Button>
          </p>
        </div>
      )}
      {entity && (
        <Fragment key={number}>
          <Identity
            entity={entity}
            number={number}
            fresh={justAdded === fortress}
            drawing={drawing}
            onDrawing={setDrawing}
          />
          {drawing ? (
            <SpriteEditor entity={entity} number={number} onDone={() => setDrawing(false)} />
          ) : (
            <>
              {!wide && <Behaviours />}
              <Sentences entity={entity} />
              <ErrorBoundary name="The graph">
                <ReactFlowProvider>
                  <GraphEditor entity={entity} number={number} />
                </ReactFlowProvider>
              </ErrorBoundary>
              <NodePalette entity={entity} />
            </>
          )}
        </Fragment>
      )}
    </div>
  );
}
