import { type SubmitEvent, useState } from "react";
import type { Entity, Level } from "../../api/types";
import { type Size, sizeOf } from "../../model/map";
import { SIDES } from "../../model/validation";
import { counted, labelOf } from "../../model/wording";
import { NumberField } from "../../ui/controls/fields";
import { useFortress } from "../draft/hooks";
import { cutBy, resize } from "../edits/grid/map";
import { useShownLevel } from "../levels/useShownLevel";
import { Confirm } from "../widgets/Confirm";

export function Resize() {
  const { entities } = useFortress();
  const { level, edit } = useShownLevel();
  const [size, setSize] = useState(sizeOf(level));
  const [losses, setLosses] = useState<string[]>([]);
  const apply = () => edit((old) => resize(old, size));

  function submit(event: SubmitEvent) {
    event.preventDefault();
    const lost = lossesOf(level, entities, size);
    if (lost.length > 0) setLosses(lost);
    else apply();
  }

  return (
    <form className="chips push" onSubmit={submit}>
      <NumberField
        aria-label="Width"
        value={size.width}
        bounds={SIDES}
        required
        onEdit={(width) => setSize({ ...size, width })}
      />
      ×
      <NumberField
        aria-label="Height"
        value={size.height}
        bounds={SIDES}
        required
        onEdit={(height) => setSize({ ...size, height })}
      />
      <button type="submit" className="chip">
        Resize
      </button>
      {losses.length > 0 && (
        <Confirm
          title={`Cut the map to ${size.width}×${size.height}?`}
          losses={losses}
          action="Cut it"
          onConfirm={apply}
          onClose={() => {
            setLosses([]);
            setSize(sizeOf(level));
          }}
        />
      )}
    </form>
  );
}

function lossesOf(level: Level, entities: readonly Entity[], size: Size): string[] {
  const { instances, walls } = cutBy(level, size);
  const creatures = entities.flatMap((entity) => {
    const count = instances.filter(({ glyph }) => glyph === entity.glyph).length;
    return count > 0 ? `${count} × ${labelOf(entity)}` : [];
  });
  return walls > 0 ? [...creatures, counted(walls, "wall")] : creatures;
}
