import { useEffect, useMemo, useState } from "react";
import { cssFont, type Look } from "./tiles";

/** A look that is renewed when its font arrives, since a canvas does not redraw by itself. */
export function useLook(font: string, sprites: boolean): Look {
  const [loadedFont, setLoadedFont] = useState<string | null>(null);
  const look = useMemo(() => ({ font, sprites, loadedFont }), [font, sprites, loadedFont]);
  useEffect(() => {
    // If it never arrives, the fallback that is already on show will do.
    document.fonts.load(cssFont({ font, sprites: false }, 16)).then(
      () => setLoadedFont(font),
      () => {},
    );
  }, [font]);
  return look;
}
