import type { Entity } from "../api/types";
import type { Look } from "./tiles";
import { showSprites } from "./useLook";

/** Between glyphs and sprites, where there are any sprites. */
export function LookSwitch({ entities, look }: { entities: readonly Entity[]; look: Look }) {
  if (!entities.some(({ sprite }) => sprite)) return null;
  return (
    <button type="button" className="button" onClick={() => showSprites(!look.sprites)}>
      {look.sprites ? "Glyphs" : "Sprites"}
    </button>
  );
}
