import { useEffect, useState } from "react";
import type { Fortress } from "../../api/types";
import { useDeskState, useFortress } from "../draft/hooks";
import { endTutorial, useProgress } from "./progress";
import { type Step, stepsFor } from "./steps";

interface Lesson {
  readonly step: Step;
  /** From 0. */
  readonly place: number;
  readonly count: number;
}

/** The tutorial's present step, if this is its draft, and the way to send the coach away. */
export function useStep(): [lesson: Lesson | null, close: () => void] {
  const id = useDeskState((state) => state.id);
  const fortress = useFortress();
  const progress = useProgress();
  const steps = progress.draft === id && !progress.closed ? stepsFor(fortress, progress) : [];
  const place = steps.findIndex(({ done }, number) => !done && number >= progress.skipped);
  const step = steps[place];
  const lesson = step ? { step, place, count: steps.length } : null;

  // Reaching the last step ends the tutorial. Its words stay until the next edit.
  const [farewell, setFarewell] = useState<{ lesson: Lesson; to: Fortress } | null>(null);
  if (farewell && farewell.to !== fortress) setFarewell(null);
  useEffect(() => {
    if (!lesson || place < steps.length - 1) return;
    setFarewell({ lesson, to: fortress });
    endTutorial();
  });

  if (farewell) return [farewell.lesson, () => setFarewell(null)];
  return [lesson, () => useProgress.setState({ closed: true })];
}
