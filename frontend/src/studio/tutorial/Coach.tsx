import { useEffect, useRef } from "react";
import { labelOf } from "../../model/wording";
import { Button } from "../../ui/Button";
import type { DeskState } from "../draft/desk";
import { useDeskState, useFortress } from "../draft/hooks";
import { beginTutorial, useProgress } from "./progress";
import { type Step, stepsFor } from "./steps";
import "./tutorial.css";

/** The tutorial's present step, if this is its draft. It points at the control to press next. */
export function Coach() {
  const [state, fortress, progress] = [
    useDeskState((state) => state),
    useFortress(),
    useProgress(),
  ];
  const steps = progress.draft === state.id ? stepsFor(fortress, progress) : [];
  const place = steps.findIndex(({ done }, number) => !done && number >= progress.skipped);
  const step = steps[place];
  const shown = useRef<Element>(null);
  useEffect(() => {
    const control = step && controlFor(step, state);
    control?.setAttribute("data-pointed", "");
    // Once, and not from under someone who is typing.
    if (control && control !== shown.current && !document.activeElement?.matches(".entity-name")) {
      control.scrollIntoView({ block: "nearest" });
      shown.current = control;
    }
    return () => control?.removeAttribute("data-pointed");
  });
  if (!step) return null;
  const last = place === steps.length - 1;
  return (
    <section className="coach small" aria-label="Tutorial">
      <progress value={place} max={steps.length - 1} aria-label="Steps done" />
      <p role="status">
        <strong>
          {place + 1} of {steps.length}
        </strong>{" "}
        {step.text}
      </p>
      {!last && (
        <Button className="link" onClick={() => useProgress.setState({ skipped: place + 1 })}>
          Skip
        </Button>
      )}
      <Button className="quiet" aria-label="End the tutorial" onClick={() => beginTutorial("")}>
        ✕
      </Button>
    </section>
  );
}

/** The way there first: its tab, and then its entity. */
function controlFor({ tab, entity, controls = [] }: Step, state: DeskState): Element | undefined {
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
