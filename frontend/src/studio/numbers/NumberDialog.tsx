import { useState } from "react";
import { createPortal } from "react-dom";
import type { Declaration } from "../../api/types";
import { tidy } from "../../model/characters";
import { LIMITS } from "../../model/vocabulary";
import { Button } from "../../ui/controls/Button";
import { Check } from "../../ui/controls/Check";
import { NumberField } from "../../ui/controls/fields";
import { Dialog } from "../../ui/dialogs/Dialog";
import { Isolated } from "../../ui/Isolated";
import { heldToRange, nameFrom } from "../edits/numbers";
import { rangeAround } from "./sliders";

interface NumberDialogProps {
  title: string;
  action: string;
  number: Declaration;
  /** It is an entity's, and so can have no slider. */
  isOwn?: boolean;
  errorFor: (name: string) => string | null;
  /** What else there is to say of a name. */
  noteFor?: (name: string) => string;
  onSave: (number: Declaration) => void;
  onDelete?: () => void;
  onClose: () => void;
}

const ANY = [-LIMITS.number, LIMITS.number];

/** All of a number but its start. It is in a portal, since a field in a paragraph may open it. */
export function NumberDialog(props: NumberDialogProps) {
  const { title, action, number, isOwn, errorFor, noteFor, onSave, onDelete, onClose } = props;
  const { start, least, most } = number;
  const usual = rangeAround(typeof start === "number" ? start : 0);
  const [typed, setTyped] = useState(number.name);
  const [range, setRange] = useState({ least: least ?? usual.least, most: most ?? usual.most });
  const [isRanged, setRanged] = useState(least !== null);
  const [shown, setShown] = useState(number.shown);
  const [slider, setSlider] = useState(number.slider);

  const name = nameFrom(typed);
  const limits = isRanged ? range : { least: null, most: null };
  const edited = { ...number, name, ...limits, shown, slider };
  const nameError = name ? errorFor(name) : null;
  const respelt = name === tidy(typed) ? "" : `A name has no spaces, so it will be ${name}. `;
  const isBackwards = isRanged && range.least > range.most;
  const canSave = name !== "" && !nameError && !isBackwards;
  const moved = heldToRange(edited) !== start && `It will start at ${heldToRange(edited)}.`;

  return createPortal(
    <Dialog title={title} className="number-dialog" onClose={onClose}>
      <form
        className="form"
        onSubmit={(event) => {
          event.preventDefault();
          if (canSave) onSave(edited);
        }}
      >
        <div className="field">
          <label className="field">
            Name
            <input
              data-first
              dir="auto"
              autoComplete="off"
              autoCapitalize="off"
              placeholder={isOwn ? "such as energy" : "such as score"}
              value={typed}
              aria-invalid={nameError !== null}
              onFocus={({ target }) => target.select()}
              onChange={({ target }) => setTyped(target.value)}
            />
          </label>
          <small role="status" className="muted" data-severity={nameError ? "error" : undefined}>
            <Isolated text={nameError ?? respelt + (noteFor?.(name) ?? "")} />
          </small>
        </div>
        <div className="number-options">
          <p className="chips">
            <Check
              label={isRanged ? "Stays from" : "Stays in a range"}
              meaning="It is held to this range whenever it is set"
              checked={isRanged}
              onChange={(checked) => {
                setRanged(checked);
                setSlider(slider && checked);
              }}
            />
            {isRanged && (
              <>
                <NumberField
                  aria-label="Least"
                  value={range.least}
                  bounds={ANY}
                  onEdit={(least) => setRange({ ...range, least })}
                />
                to
                <NumberField
                  aria-label="Most"
                  value={range.most}
                  bounds={ANY}
                  onEdit={(most) => setRange({ ...range, most })}
                />
              </>
            )}
          </p>
          <small role="status" className="muted" data-severity={isBackwards ? "error" : undefined}>
            {isBackwards ? "Put the smaller number first." : moved}
          </small>
          <Check
            label={isOwn ? "Shown while playing, for the oldest" : "Shown while playing"}
            meaning="The play screen shows it"
            checked={shown}
            onChange={setShown}
          />
          {!isOwn && (
            <Check
              label="A slider for watchers"
              meaning="Whoever watches can set it, within its range"
              checked={slider}
              onChange={(checked) => {
                setSlider(checked);
                setRanged(isRanged || checked);
              }}
            />
          )}
        </div>
        <p className="actions">
          {onDelete && <Button onClick={onDelete}>Delete</Button>}
          <Button className="button push" onClick={onClose}>
            Cancel
          </Button>
          <Button type="submit" className="button primary" disabled={!canSave}>
            {action}
          </Button>
        </p>
      </form>
    </Dialog>,
    document.body,
  );
}
