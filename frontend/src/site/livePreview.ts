import { fetchFortress } from "../api/client";
import { Painter } from "../board/painter";
import { blankCanvas } from "../board/tiles";
import { Program } from "../engine/program";
import { Simulation } from "../engine/simulation";
import { LIMITS } from "../model/vocabulary";

const TICK_MS = 160;

/** On autopilot, over the still picture, again and again until the signal. */
export async function runPreview(
  screen: HTMLElement,
  id: string,
  signal: AbortSignal,
): Promise<void> {
  const program = new Program((await fetchFortress(id)).fortress);
  if (signal.aborted) return;
  const fitting = (screen.clientWidth * devicePixelRatio) / program.width;
  const cell = Math.ceil(fitting / LIMITS.sprite_side) * LIMITS.sprite_side;
  const context = blankCanvas(program.width * cell, program.height * cell);
  const painter = new Painter(program, { font: "jetbrains-mono", sprites: true }, cell, false);
  let simulation = Simulation.start(program);
  let onScreen = true;
  const observer = new IntersectionObserver((entries) => {
    onScreen = entries.at(-1)?.isIntersecting ?? onScreen;
  });
  const timer = setInterval(() => {
    if (document.hidden || !onScreen) return;
    if (simulation.status === "running") simulation.step();
    else simulation = Simulation.start(program);
    painter.paint(context, simulation.world);
  }, TICK_MS);
  painter.paint(context, simulation.world);
  screen.append(context.canvas);
  observer.observe(screen);
  signal.addEventListener("abort", () => {
    clearInterval(timer);
    observer.disconnect();
    context.canvas.remove();
  });
}
