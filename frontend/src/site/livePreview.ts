import { fetchFortress } from "../api/client";
import { Camera } from "../board/camera";
import { autoplay } from "../board/motion/autoplay";
import { Film } from "../board/painting/film";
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
  const camera = new Camera(program);
  const { width, height } = camera.screenful;
  const fitting = Math.min(screen.clientWidth / width, screen.clientHeight / height);
  const cell = Math.ceil((fitting * devicePixelRatio) / LIMITS.sprite_side) * LIMITS.sprite_side;
  const film = new Film(camera, { font: "jetbrains-mono", sprites: true }, cell);
  autoplay(program, screen, signal, (state) => film.paint(state));
  screen.append(film.context.canvas);
  signal.addEventListener("abort", () => film.context.canvas.remove());
}
