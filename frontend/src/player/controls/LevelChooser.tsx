import { levelsOf } from "../../model/map";
import { Select } from "../../ui/controls/Select";
import type { Playback } from "../playback/playback";

export function LevelChooser({ playback }: { playback: Playback }) {
  const { fortress, levelCount, levelNumber } = playback.program;
  if (levelCount === 1) return null;
  const options = levelsOf(fortress).map(({ name }, place) => {
    const title = `Level ${place + 1}`;
    return [place + 1, name ? `${title}: ${name}` : title] as const;
  });
  return (
    <Select
      label="Level"
      options={options}
      chosen={levelNumber}
      onChoose={(level) => playback.chooseLevel(level)}
    />
  );
}
