import { useState } from "react";
import { createPortal } from "react-dom";
import { tidy } from "../../model/characters";
import { LIMITS } from "../../model/vocabulary";
import { Button } from "../../ui/controls/Button";
import { NumberField } from "../../ui/controls/fields";
import { Dialog } from "../../ui/dialogs/Dialog";
import { useFortress } from "../draft/hooks";
import { declarationError } from "../edits/numbers";
import type { Slider } from "./sliders";

interface SliderDialogProps {
  proposed: Slider;
  onMake: (slider: Slider) => void;
  onClose: () => void;
}

/** In a portal, since the field that opens it may stand in a paragraph. */
export function SliderDialog({ proposed, onMake, onClose }: SliderDialogProps) {
  const [slider, setSlider] = useState(proposed);
  const name = tidy(slider.name).replace(/\s+/g, "_");
  const error = declarationError(useFortress(), name);
  return createPortal(
    <Dialog title="Make this a slider" onClose={onClose}>
      <form
        className="form"
        onSubmit={(event) => {
          event.preventDefault();
          if (!error) onMake({ ...slider, name });
        }}
      >
        <p>It becomes a number of the world, which whoever watches can set.</p>
        <label className="field">
          Its name
          <input
            data-first
            dir="auto"
            autoComplete="off"
            autoCapitalize="off"
            value={slider.name}
            aria-invalid={error !== null}
            onFocus={({ target }) => target.select()}
            onChange={({ target }) => setSlider({ ...slider, name: target.value })}
          />
          <small role="status" data-severity="error">
            {error}
          </small>
        </label>
        <p>
          It starts at {slider.start}, and goes from{" "}
          <NumberField
            aria-label="Least"
            value={slider.least}
            bounds={[-LIMITS.number, slider.start]}
            onEdit={(least) => setSlider({ ...slider, least })}
          />{" "}
          to{" "}
          <NumberField
            aria-label="Most"
            value={slider.most}
            bounds={[slider.start, LIMITS.number]}
            onEdit={(most) => setSlider({ ...slider, most })}
          />
          .
        </p>
        <p className="actions">
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" className="button primary" disabled={error !== null}>
            Make the slider
          </Button>
        </p>
      </form>
    </Dialog>,
    document.body,
  );
}
