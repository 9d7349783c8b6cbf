import { BRIEF_WAIT_MS, Budget } from "../../engine/budget";
import type { Program } from "../../engine/program";
import type { RunState } from "../../engine/runState";
import { Simulation } from "../../engine/simulation";
import { Pacing } from "./pacing";

export function startBriefly(program: Program): Simulation {
  return Simulation.start(program, undefined, new Budget(BRIEF_WAIT_MS));
}

/** Over a picture that stands still, until the signal. */
export function showNote(element: Element, words: string, signal: AbortSignal): void {
  if (signal.aborted) return;
  const note = document.createElement("p");
  note.className = "too-slow small";
  note.textContent = words;
  element.append(note);
  signal.addEventListener("abort", () => note.remove());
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
  const opened = performance.now();
  let simulation = startBriefly(program);
  let onScreen = true;
  const observer = new IntersectionObserver((entries) => {
    onScreen = entries.at(-1)?.isIntersecting ?? onScreen;
  });
  const pacing = new Pacing();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const advance = (): boolean => {
    if (simulation.status === "running") return simulation.stepWithin(new Budget(BRIEF_WAIT_MS));
    simulation = startBriefly(program);
    return true;
  };
  const goOn = (since: number, inTime: boolean) => {
    const rest = inTime ? pacing.restAfter(performance.now() - since) : null;
    if (rest === null) showNote(element, "Too slow to preview.", signal);
    else timer = setTimeout(nextFrame, rest);
  };
  const nextFrame = () => {
    const start = performance.now();
    if (document.hidden || !onScreen) return goOn(start, true);
    const inTime = advance();
    show(simulation.state);
    goOn(start, inTime);
  };
  show(simulation.state);
  goOn(opened, simulation.started);
  observer.observe(element);
  signal.addEventListener("abort", () => {
    clearTimeout(timer);
    observer.disconnect();
  });
}
