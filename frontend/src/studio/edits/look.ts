import { produce } from "immer";
import type { Fortress, Sprite } from "../../api/types";
import { type GroundSprite, USUAL_COLOURS } from "../../model/look";

/** "#rrggbb", from that or its short form, with its "#" or without. */
export function readColour(text: string): string | undefined {
  const digits = /^#?((?:[0-9a-f]{3}){1,2})$/.exec(text.trim().toLowerCase())?.[1];
  return digits && `#${digits.length === 3 ? digits.replace(/./g, "$&$&") : digits}`;
}

/** A colour at its usual value leaves the palette, unless a comment stands on its line. */
export function setColours(fortress: Fortress, values: Record<string, string>): Fortress {
  return produce(fortress, (draft) => {
    const palette = draft.palette ?? [];
    for (const [name, value] of Object.entries(values)) {
      const line = palette.find((one) => one.name === name);
      if (line) line.value = value;
      else palette.push({ name, value });
    }
    draft.palette = palette.filter(
      ({ name, value, comment }) => comment || value !== USUAL_COLOURS[name],
    );
    if (draft.palette.length === 0) delete draft.palette;
  });
}

export function setGroundSprite(
  fortress: Fortress,
  field: GroundSprite,
  sprite: Sprite | null,
): Fortress {
  if (sprite) return { ...fortress, [field]: sprite };
  return produce(fortress, (draft) => {
    delete draft[field];
    draft.comments &&= draft.comments.filter(({ line }) => !line.startsWith(field));
  });
}
