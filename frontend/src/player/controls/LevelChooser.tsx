import type { Fortress } from "../../api/types";
import { levelsOf } from "../../model/map";
import { Select } from "../../ui/controls/Select";
import type { Playback } from "../playback/playback";

export function levelOptions(fortress: Fortress): [level: number, title: string][] {
  return levelsOf(fortress).map(({ name }, place) => {
    const title = `Level ${place + 1}`;
    return [place + 1, name ? `${title}: ${name}` : title];
  });
}

export function LevelChooser({ playback }: { playback: Playback }) {
  const { fortress, levelCount, levelNumber } = playback.program;
  if (levelCount === 1) return null;
  return (
    <Select
      label="Level"
      options={levelOptions(fortress)}
      chosen={levelNumber}
      onChoose={(level) => playback.chooseLevel(level)}
    />
  );
}
