import { useEffect, useState } from "react";
import type { Fortress } from "../../api/types";
import { useDraftState, useFortress } from "../draft/hooks";
import { endTutorial, useProgress } from "./progress";
import { stepsFor, type TutorialStep } from "./steps";

interface CurrentStep {
  readonly step: TutorialStep;
  /** From 0. */
  readonly place: number;
  readonly count: number;
}

/** The tutorial's present step, if this is its draft, and the way to close the tutorial. */
export function useStep(): [current: CurrentStep | null, close: () => void] {
  const id = useDraftState((state) => state.id);
  const fortress = useFortress();
  const progress = useProgress();
  const steps = progress.draft === id && !progress.closed ? stepsFor(fortress, progress) : [];
  const place = steps.findIndex(({ done }, number) => !done && number >= progress.skipped);
  const step = steps[place];
  const current = step ? { step, place, count: steps.length } : null;

  // Reaching the last step ends the tutorial. Its words stay until the next edit.
  const [farewell, setFarewell] = useState<{ current: CurrentStep; to: Fortress } | null>(null);
  if (farewell && farewell.to !== fortress) setFarewell(null);
  useEffect(() => {
    if (!current || place < steps.length - 1) return;
    setFarewell({ current, to: fortress });
    endTutorial();
  });

  if (farewell) return [farewell.current, () => setFarewell(null)];
  return [current, () => useProgress.setState({ closed: true })];
}
