import { useState } from "react";
import { PALETTE } from "../../model/vocabulary";
import { Button } from "../../ui/controls/Button";
import { TextField } from "../../ui/controls/fields";
import { Options } from "../../ui/controls/Options";
import { useDraftEditor } from "../draft/hooks";
import { readColour, setColours } from "../edits/look";
import { Swatch, useColours } from "../widgets/colours";
import { nearestPalette, PALETTES } from "./palettes";

const NAMES = ["floor", "wall", ...Object.keys(PALETTE)];
const OPTIONS = NAMES.map((name) => {
  const content = (
    <>
      <Swatch colour={name} />
      {name}
    </>
  );
  return [name, content] as const;
});

export function PaletteEditor() {
  const draftEditor = useDraftEditor();
  const colours = useColours();
  const [name, setName] = useState("floor");
  const value = colours.of(name);
  const original = nearestPalette((one) => colours.of(one))[name] ?? value;
  const isAdjusted = Object.hasOwn(PALETTE, name) && colours.ink(name) !== value;

  function set(values: Record<string, string>, gesture?: string) {
    draftEditor.edit((fortress) => setColours(fortress, values), gesture);
  }
  const adjust = (to: string) => set({ [name]: to }, `colour ${name}`);

  return (
    <>
      <div className="chips">
        Start from
        {Object.entries(PALETTES).map(([title, values]) => (
          <Button
            key={title}
            className="chip"
            aria-pressed={NAMES.every((one) => colours.of(one) === values[one])}
            onClick={() => set(values)}
          >
            {title}
          </Button>
        ))}
      </div>
      <Options
        label="Colour"
        className="shades"
        options={OPTIONS}
        chosen={name}
        onChoose={setName}
      />
      <div key={name} className="chips">
        <input
          type="color"
          aria-label={`Pick ${name}`}
          value={value}
          onChange={({ target }) => adjust(target.value)}
        />
        <TextField
          className="shade-code"
          aria-label={`Code of ${name}`}
          dir="ltr"
          autoCapitalize="off"
          spellCheck={false}
          value={value}
          read={readColour}
          onEdit={adjust}
          onFocus={({ target }) => target.select()}
        />
        <Button className="chip" onClick={() => set({ [name]: original })}>
          Reset {name}
        </Button>
      </div>
      <p className="muted" role="status">
        {isAdjusted && "This is close to the floor, so glyphs get a shade of it that can be read."}
      </p>
    </>
  );
}
