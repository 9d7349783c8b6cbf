import type { Program } from "../../engine/program";
import { labelOf } from "../../model/wording";
import { Select } from "../../ui/controls/Select";
import { EVENT_KINDS, type Filter } from "../timeline/events";

interface FilterFieldsProps {
  program: Program;
  filter: Filter;
  /** Whether "any event" is on offer. */
  anyKind?: boolean;
  onChange: (filter: Filter) => void;
}

export function FilterFields({ program, filter, anyKind = false, onChange }: FilterFieldsProps) {
  const cast = program.fortress.entities.map((entity) => [entity.glyph, labelOf(entity)] as const);
  const kinds = EVENT_KINDS.map((kind) => [kind, kind] as const);
  return (
    <>
      <Select
        label="Entity"
        options={[[null, "anyone"], ...cast]}
        chosen={filter.glyph}
        onChoose={(glyph) => onChange({ ...filter, glyph })}
      />
      <Select
        label="Kind of event"
        options={anyKind ? [[null, "any event"], ...kinds] : kinds}
        chosen={filter.kind}
        onChoose={(kind) => onChange({ ...filter, kind })}
      />
    </>
  );
}
