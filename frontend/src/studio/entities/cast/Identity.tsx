import { useState } from "react";
import type { Entity } from "../../../api/types";
import { colourOf } from "../../../board/tiles";
import { glyphError, tidy, tidyGlyph } from "../../../model/characters";
import { LIMITS } from "../../../model/vocabulary";
import { labelOf } from "../../../model/wording";
import { Button } from "../../../ui/controls/Button";
import { Check } from "../../../ui/controls/Check";
import { TextField } from "../../../ui/controls/fields";
import { below } from "../../../ui/dialogs/Chooser";
import { useDraftEditor } from "../../draft/hooks";
import { changeGlyph, copyEntity, nameEntity, removeEntity } from "../../edits/entities/cast";
import { Confirm } from "../../widgets/Confirm";
import { chooseColour, Swatch } from "../../widgets/colours";
import { SpriteOffer } from "../sprite/SpriteOffer";
import { dependantsOf } from "./dependants";

interface IdentityProps {
  entity: Entity;
  number: number;
  /** It was just added, and wants a name. */
  fresh: boolean;
  drawing: boolean;
  onDrawing: (drawing: boolean) => void;
  /** The controls that are seldom needed are unfolded. */
  detailed: boolean;
  onDetailed: (detailed: boolean) => void;
}

export function Identity(props: IdentityProps) {
  const { entity, number, fresh, drawing, onDrawing, detailed, onDetailed } = props;
  const draftEditor = useDraftEditor();
  const [automaticGlyph] = useState(fresh && entity.glyph);
  const [deleting, setDeleting] = useState(false);
  // A sprite is on offer from a renaming until the entity gets any other.
  const [renamedWith, setRenamedWith] = useState<Entity["sprite"]>();
  const set = (change: Partial<Entity>) =>
    draftEditor.editEntity((draft) => Object.assign(draft, change));

  function rename(name: string) {
    setRenamedWith(entity.sprite);
    const lends = !entity.name && entity.glyph === automaticGlyph;
    draftEditor.edit((fortress) => nameEntity(fortress, number, name, lends), `name ${number}`);
  }

  function editGlyph(glyph: string) {
    const error = glyphError(glyph);
    if (error) return draftEditor.notify({ message: error });
    draftEditor.edit((fortress) => changeGlyph(fortress, number, glyph));
  }

  async function pickColour(button: Element) {
    const colour = await chooseColour(
      "The colour of its glyph. A sprite has its own.",
      below(button),
      draftEditor.fortress.palette,
    );
    if (colour) set({ colour });
  }

  function copy() {
    if (draftEditor.edit((fortress) => copyEntity(fortress, number)))
      draftEditor.show({ entity: draftEditor.fortress.entities.length - 1 });
  }

  const colour = colourOf({ definition: entity, number });
  return (
    <section className="identity" aria-label="This entity">
      <div className="chips small">
        <TextField
          className="entity-name"
          aria-label="Name"
          placeholder="Name it"
          maxLength={LIMITS.name}
          autoFocus={fresh}
          value={entity.name}
          read={tidy}
          onEdit={rename}
        />
        <Button className="chip" aria-pressed={drawing} onClick={() => onDrawing(!drawing)}>
          Sprite
        </Button>
        <Button className="chip" aria-expanded={detailed} onClick={() => onDetailed(!detailed)}>
          Details
        </Button>
        {renamedWith === entity.sprite && <SpriteOffer entity={entity} />}
        {!detailed && entity.solid && <span className="tag">solid</span>}
        {!detailed && entity.alert && <span className="tag">alert</span>}
      </div>
      <div className="entity-details chips small" hidden={!detailed}>
        {/* biome-ignore lint/a11y/noLabelWithoutControl: TextField is an input */}
        <label className="check">
          Glyph
          <TextField
            className="entity-glyph"
            autoCapitalize="off"
            value={entity.glyph}
            read={(text) => tidyGlyph(text) || undefined}
            onEdit={editGlyph}
            onFocus={({ target }) => target.select()}
          />
        </label>
        <Button
          className="chip"
          aria-label={`Colour: ${colour}`}
          title="Colour"
          onClick={({ currentTarget }) => pickColour(currentTarget)}
        >
          <Swatch colour={colour} />
        </Button>
        <Check
          label="solid"
          meaning="Nothing can step into its cell"
          checked={entity.solid}
          onChange={(solid) => set({ solid })}
        />
        <Check
          label="alert"
          meaning="It reacts after everyone has moved"
          checked={entity.alert}
          onChange={(alert) => set({ alert })}
        />
        <Button className="chip push" onClick={copy}>
          Copy
        </Button>
        <Button className="chip" aria-label="Delete this entity" onClick={() => setDeleting(true)}>
          Delete
        </Button>
      </div>
      {deleting && (
        <Confirm
          title={`Delete ${labelOf(entity)}?`}
          losses={dependantsOf(draftEditor.fortress, number)}
          action="Delete"
          onConfirm={() => draftEditor.edit((fortress) => removeEntity(fortress, number))}
          onClose={() => setDeleting(false)}
        />
      )}
    </section>
  );
}
