import type { Program } from "../engine/program";
import type { RunState } from "../engine/runState";
import { Simulation } from "../engine/simulation";

const TICK_MS = 160;

/** On autopilot, again and again while the element can be seen, until the signal. */
export function autoplay(
  program: Program,
  element: Element,
  signal: AbortSignal,
  show: (state: RunState) => void,
): void {
  let simulation = Simulation.start(program);
  let onScreen = true;
  const observer = new IntersectionObserver((entries) => {
    onScreen = entries.at(-1)?.isIntersecting ?? onScreen;
  });
  const timer = setInterval(() => {
    if (document.hidden || !onScreen) return;
    if (simulation.status === "running") simulation.step();
    else simulation = Simulation.start(program);
    show(simulation.state);
  }, TICK_MS);
  show(simulation.state);
  observer.observe(element);
  signal.addEventListener("abort", () => {
    clearInterval(timer);
    observer.disconnect();
  });
}
