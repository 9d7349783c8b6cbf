import { ReactFlowProvider } from "@xyflow/react";
import { Fragment, useState } from "react";
import { Button } from "../../ui/Button";
import { ErrorBoundary } from "../../ui/ErrorBoundary";
import { useDesk, useDeskState, useFortress } from "../draft/hooks";
import { addEntity } from "../edits/cast";
import { Behaviours } from "./Behaviours";
import { Cast } from "./Cast";
import "./entities.css";
import { GraphEditor } from "./GraphEditor";
import { Identity } from "./Identity";
import { NodePalette } from "./NodePalette";
import { Sentences } from "./Sentences";
import { SpriteEditor } from "./SpriteEditor";

/** On a `wide` screen the behaviours stand under the live board instead. */
export function EntitiesTab({ wide }: { wide: boolean }) {
  const [desk, fortress] = [useDesk(), useFortress()];
  const number = useDeskState((state) => state.entity);
  const entity = fortress.entities[number];
  const drawing = useDeskState((state) => state.drawing);
  const setDrawing = (drawing: boolean) => desk.show({ drawing });
  const [justAdded, setJustAdded] = useState<unknown>(null);

  function add() {
    if (!desk.edit(addEntity)) return;
    setJustAdded(desk.fortress);
    desk.show({ entity: fortress.entities.length });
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
