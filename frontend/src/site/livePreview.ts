import { fetchFortress } from "../api/client";
import { autoplay } from "../board/autoplay";
import { Painter } from "../board/painter";
import { blankCanvas } from "../board/tiles";
import { Program } from "../engine/program";
import { LIMITS } from "../model/vocabulary";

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
  autoplay(program, screen, signal, (state) => painter.paint(context, state));
  screen.append(context.canvas);
  signal.addEventListener("abort", () => context.canvas.remove());
}
