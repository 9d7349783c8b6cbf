import { Fragment, useLayoutEffect, useState } from "react";
import { Button } from "../../ui/controls/Button";
import { DETAILS } from "../draft/change";
import { useDraftEditor, useDraftState, useFortress } from "../draft/hooks";
import { addEntity } from "../edits/entities/cast";
import { OwnNumbers } from "../numbers/OwnNumbers";
import { Cast } from "./cast/Cast";
import "./entities.css";
import { Identity } from "./cast/Identity";
import { GraphFold } from "./machine/GraphFold";
import { Sentences } from "./sentences/Sentences";
import { SpriteEditor } from "./sprite/SpriteEditor";

export function EntitiesTab({ onIdeas }: { onIdeas: () => void }) {
  const draftEditor = useDraftEditor();
  const fortress = useFortress();
  const number = useDraftState((state) => state.entity);
  const entity = fortress.entities[number];
  const drawing = useDraftState((state) => state.drawing);
  const setDrawing = (drawing: boolean) => draftEditor.show({ drawing });
  const [justAdded, setJustAdded] = useState<unknown>(null);
  const [detailed, setDetailed] = useState(false);
  const undone = useDraftState((state) => state.undone);
  useLayoutEffect(() => {
    if (undone?.places.includes(DETAILS)) setDetailed(true);
  }, [undone]);

  function add() {
    if (!draftEditor.edit(addEntity)) return;
    setJustAdded(draftEditor.fortress);
    draftEditor.show({ entity: fortress.entities.length });
  }

  return (
    <div className="entities">
      <Cast onAdd={add} onIdeas={onIdeas} />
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
            detailed={detailed}
            onDetailed={setDetailed}
          />
          {drawing ? (
            <SpriteEditor entity={entity} number={number} onDone={() => setDrawing(false)} />
          ) : (
            <div className="machine">
              {(detailed || entity.numbers?.[0]) && <OwnNumbers entity={entity} number={number} />}
              <Sentences entity={entity} />
              <GraphFold entity={entity} number={number} />
            </div>
          )}
        </Fragment>
      )}
    </div>
  );
}
