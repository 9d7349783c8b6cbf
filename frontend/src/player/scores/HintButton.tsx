import { RANDOM_SEED } from "../../model/vocabulary";
import { Button } from "../../ui/controls/Button";
import type { Playback } from "../playback/playback";

const COST_OF_A_HINT = "After a hint, your scores in this game rank below those made without one";

interface HintButtonProps {
  playback: Playback;
  /** Null for a draft. */
  id: string | null;
  onAsk: () => void;
}

export function HintButton({ playback, id, onAsk }: HintButtonProps) {
  const { fortress, playable, winnable } = playback.program;
  if (!playable || !winnable || fortress.hints === false) return null;
  const ranked = id !== null && fortress.seed !== RANDOM_SEED;
  return (
    <Button
      title={ranked ? COST_OF_A_HINT : undefined}
      disabled={playback.now.ended}
      onClick={onAsk}
    >
      Hint
    </Button>
  );
}
