import { useEffect, useRef } from "react";
import { labelOf } from "../../model/wording";
import { Button } from "../../ui/controls/Button";
import { Isolated } from "../../ui/Isolated";
import type { DraftState } from "../draft/draftEditor";
import { useDraftState } from "../draft/hooks";
import { useProgress } from "./progress";
import type { TutorialStep } from "./steps";
import { useStep } from "./useStep";
import "./tutorial.css";

/** The page scrolls to a control only once the learner has stopped typing or drawing. */
const LULL_MS = 900;

/** The tutorial's present step, if this is its draft. It points at the control to press next. */
export function TutorialBar() {
  const state = useDraftState((state) => state);
  const [current, close] = useStep();
  const shown = useRef<Element>(null);
  useEffect(() => {
    const control = current && controlFor(current.step, state);
    control?.setAttribute("data-pointed", "");
    // Once. A tab is always in sight, and scrolling to it would move the map from under a finger.
    const wanted = control && control !== shown.current && control.role !== "tab";
    const timer = setTimeout(() => {
      if (!wanted) return;
      control.scrollIntoView({ block: "nearest" });
      shown.current = control;
    }, LULL_MS);
    return () => {
      clearTimeout(timer);
      control?.removeAttribute("data-pointed");
    };
  });
  if (!current) return null;
  const { step, place, count } = current;
  const last = place === count - 1;
  return (
    <section className="coach small" aria-label="Tutorial">
      <progress value={place} max={count - 1} aria-label="Steps done" />
      <p role="status">
        <strong>
          {place + 1} of {count}
        </strong>{" "}
        <Isolated text={step.text} />
      </p>
      {!last && (
        <Button
          className="link"
          title="Skip this step"
          onClick={() => useProgress.setState({ skipped: place + 1 })}
        >
          Pass
        </Button>
      )}
      <Button className="quiet" aria-label="End the tutorial" onClick={close}>
        ✕
      </Button>
    </section>
  );
}

/** The way there first: its tab, and then its entity. */
function controlFor(
  { tab, entity, controls = [] }: TutorialStep,
  state: DraftState,
): Element | undefined {
  if (tab && tab !== state.tab) return named([tab], "[role=tab]");
  const choice = entity && named([labelOf(entity)], ".roster label:not(:has(:checked))");
  return choice ?? named(controls, "button, input");
}

function named(names: readonly string[], selector: string): Element | undefined {
  const nameOf = (element: Element) =>
    element.ariaLabel ?? (element.querySelector("bdi") ?? element).textContent;
  return [...document.querySelectorAll(`.studio :is(${selector})`)].find((element) =>
    names.includes(nameOf(element)),
  );
}
