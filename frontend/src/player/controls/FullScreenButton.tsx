import { type RefObject, useSyncExternalStore } from "react";
import { Button } from "../../ui/controls/Button";
import { Icon } from "../../ui/controls/Icon";

const OUTWARD = "M1 1h5v2H3v3H1zm9 0h5v5h-2V3h-3zM1 10h2v3h3v2H1zm12 0h2v5h-5v-2h3z";
const INWARD = "M4 1h2v5H1V4h3zm6 0h2v3h3v2h-5zM1 10h5v5H4v-3H1zm9 0h5v2h-3v3h-2z";

function subscribe(onChange: () => void): () => void {
  document.addEventListener("fullscreenchange", onChange);
  return () => document.removeEventListener("fullscreenchange", onChange);
}

/** There is none where the browser would refuse, as on an iPhone or in some frames. */
export function FullScreenButton({ target }: { target: RefObject<Element | null> }) {
  const isFull = useSyncExternalStore(subscribe, () => Boolean(document.fullscreenElement));
  if (!document.fullscreenEnabled) return null;
  const label = isFull ? "Leave full screen" : "Full screen";
  const toggle = () => (isFull ? document.exitFullscreen() : target.current?.requestFullscreen());
  return (
    // If it is refused after all, the game goes on as it was.
    <Button aria-label={label} title={label} onClick={() => toggle()?.catch(() => {})}>
      <Icon path={isFull ? INWARD : OUTWARD} />
    </Button>
  );
}
