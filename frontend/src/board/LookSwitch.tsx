import type { Fortress } from "../api/types";
import { hasSprites } from "../model/look";
import type { Look } from "./tiles";
import { showSprites } from "./useLook";

/** Between glyphs and sprites, where there are any sprites. */
export function LookSwitch({ fortress, look }: { fortress: Fortress; look: Look }) {
  if (!hasSprites(fortress)) return null;
  return (
    <button type="button" className="button" onClick={() => showSprites(!look.sprites)}>
      {look.sprites ? "Glyphs" : "Sprites"}
    </button>
  );
}
