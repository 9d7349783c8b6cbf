import { Button } from "../../ui/controls/Button";
import { Icon } from "../../ui/controls/Icon";
import type { Playback } from "../playback/playback";
import { isSwitchedOn, switchSound, useAsked, useMute } from "./audible";

const SPEAKER = "M1 6h2v-1h1v-1h1v-1h2v10h-2v-1h-1v-1h-1v-1h-2z";
const WAVES = "M9 6h2v4h-2zM13 3h2v10h-2z";
const CROSS = "M10 5l2 2 2-2 1 1-2 2 2 2-1 1-2-2-2 2-1-1 2-2-2-2z";

/** A fortress with no sounds has none. */
export function MuteButton({ playback }: { playback: Playback }) {
  useMute();
  useAsked();
  if (!playback.program.hasSounds) return null;
  const isOn = isSwitchedOn(playback);
  const label = isOn ? "Mute" : "Turn sound on";
  return (
    <Button aria-label={label} title={label} onClick={() => switchSound(playback, !isOn)}>
      <Icon path={SPEAKER + (isOn ? WAVES : CROSS)} />
    </Button>
  );
}
