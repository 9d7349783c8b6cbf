import { useState } from "react";
import { LIMITS } from "../../model/vocabulary";
import { labelOf } from "../../model/wording";
import { Button } from "../../ui/controls/Button";
import { NumberField } from "../../ui/controls/fields";
import { Select } from "../../ui/controls/Select";
import type { Playback } from "../playback/playback";

const OCCASIONS = [
  [false, "changes"],
  [true, "reaches"],
] as const;

/** Nothing, in a fortress with no numbers. */
export function NumberBreakpointFields({ playback }: { playback: Playback }) {
  const { numbers = [], entities } = playback.program.fortress;
  const choices = [
    ...numbers.map(({ name }) => ({ glyph: null, name, label: name })),
    ...entities.flatMap((entity) =>
      (entity.numbers ?? []).map(({ name }) => ({
        glyph: entity.glyph,
        name,
        label: `${labelOf(entity)}'s ${name}`,
      })),
    ),
  ].map((choice) => ({ ...choice, key: `${choice.glyph ?? ""} ${choice.name}` }));
  const [key, setKey] = useState("");
  const [hasValue, setHasValue] = useState(false);
  const [value, setValue] = useState(0);
  const chosen = choices.find((choice) => choice.key === key) ?? choices[0];
  if (!chosen) return null;
  const { glyph, name } = chosen;
  const point = { on: "number", glyph, name, value: hasValue ? value : null } as const;
  return (
    <div className="panel-bar number-breakpoint">
      <Select
        label="Number"
        options={choices.map((choice) => [choice.key, choice.label])}
        chosen={chosen.key}
        onChoose={setKey}
      />
      <Select label="When it" options={OCCASIONS} chosen={hasValue} onChoose={setHasValue} />
      {hasValue && (
        <NumberField
          aria-label="Value"
          bounds={[-LIMITS.number, LIMITS.number]}
          value={value}
          onEdit={setValue}
        />
      )}
      <Button className="chip" onClick={() => playback.inspector.setBreakpoint(point, true)}>
        Pause then
      </Button>
    </div>
  );
}
