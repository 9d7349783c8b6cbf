import { BRIEF_WAIT_MS, Budget } from "../engine/budget";
import type { Program } from "../engine/program";
import type { RunState } from "../engine/runState";
import { Simulation } from "../engine/simulation";

const TICK_MS = 160;

export function startBriefly(program: Program): Simulation {
  return Simulation.start(program, undefined, new Budget(BRIEF_WAIT_MS));
}

/**
 * On autopilot, again and again while the element can be seen, until the signal. One that is too
 * slow stands still, with a note in the element.
 */
export function autoplay(
  program: Program,
  element: Element,
  signal: AbortSignal,
  show: (state: RunState) => void,
): void {
  let simulation = startBriefly(program);
  const note = document.createElement("p");
  note.className = "too-slow small";
  note.textContent = "Too slow to preview.";
  let onScreen = true;
  const observer = new IntersectionObserver((entries) => {
    onScreen = entries.at(-1)?.isIntersecting ?? onScreen;
  });
  const timer = setInterval(() => {
    if (document.hidden || !onScreen) return;
    if (simulation.status !== "running") {
      simulation = startBriefly(program);
    } else if (!simulation.stepWithin(new Budget(BRIEF_WAIT_MS))) {
      clearInterval(timer);
      element.append(note);
    }
    show(simulation.state);
  }, TICK_MS);
  show(simulation.state);
  observer.observe(element);
  signal.addEventListener("abort", () => {
    clearInterval(timer);
    observer.disconnect();
    note.remove();
  });
}
