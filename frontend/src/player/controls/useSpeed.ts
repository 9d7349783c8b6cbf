import { create } from "zustand";
import type { Fortress } from "../../api/types";
import { SPEEDS, usePreferences } from "../storage/preferences";

interface Speed {
  /** In ticks a second. */
  readonly speed: number;
  readonly speeds: readonly number[];
  readonly choose: (speed: number) => void;
}

/** For each maker's pace, the one that was chosen in its place on this page. */
const useChosen = create<Record<number, number>>(() => ({}));

/** The visitor's own, but a real-time fortress starts at its maker's, and a choice is for it alone. */
export function useSpeed({ realtime }: Fortress): Speed {
  const preferred = usePreferences(({ speed }) => speed);
  const chosen = useChosen();
  if (!realtime) {
    return {
      speed: preferred,
      speeds: SPEEDS,
      choose: (speed) => usePreferences.setState({ speed }),
    };
  }
  return {
    speed: chosen[realtime] ?? realtime,
    speeds: [...new Set([...SPEEDS, realtime])].sort((a, b) => a - b),
    choose: (speed) => useChosen.setState({ [realtime]: speed }),
  };
}
