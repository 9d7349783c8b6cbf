import { useEffect, useMemo, useState } from "react";
import { REDUCED_MOTION } from "../ui/browser/motion";
import { persistentStore } from "../ui/browser/storage";
import { useMedia } from "../ui/hooks/useMedia";
import { cssFont, type Look } from "./tiles";

const usePreference = persistentStore("look", { sprites: true }, { sprites: [true, false] });

/** For every board and portrait on the page. */
export function showSprites(sprites: boolean): void {
  usePreference.setState({ sprites });
}

/** A look that is renewed when its font arrives, since a canvas does not redraw by itself. */
export function useLook(font: string): Look {
  const { sprites } = usePreference();
  const [loadedFont, setLoadedFont] = useState<string | null>(null);
  const still = useMedia(REDUCED_MOTION);
  const look = useMemo(
    () => ({ font, sprites, still, loadedFont }),
    [font, sprites, still, loadedFont],
  );
  useEffect(() => {
    // If it never arrives, the fallback that is already on show will do.
    document.fonts.load(cssFont({ font, sprites: false }, 16)).then(
      () => setLoadedFont(font),
      () => {},
    );
  }, [font]);
  return look;
}
