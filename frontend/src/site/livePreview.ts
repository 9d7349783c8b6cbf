import { fetchFortressJson } from "../api/client";
import type { Details } from "../api/types";
import { Camera } from "../board/camera";
import { autoplay, showNote } from "../board/motion/autoplay";
import { Film } from "../board/painting/film";
import { Program } from "../engine/program";
import { LIMITS } from "../model/vocabulary";

/** Parsing and linking cannot be stopped halfway, so their budget is a size. */
const MOST_JSON_BYTES = 400_000;

/** On autopilot, over the still picture, again and again until the signal. */
export async function runPreview(
  screen: HTMLElement,
  id: string,
  signal: AbortSignal,
): Promise<void> {
  const json = await fetchFortressJson(id, signal);
  if (json.size > MOST_JSON_BYTES) return showNote(screen, "Too large to preview.", signal);
  const { fortress }: Details = JSON.parse(await json.text());
  if (signal.aborted) return;
  const program = new Program(fortress);
  const camera = new Camera(program);
  const { width, height } = camera.screenful;
  const fitting = Math.min(screen.clientWidth / width, screen.clientHeight / height);
  const cell = Math.ceil((fitting * devicePixelRatio) / LIMITS.sprite_side) * LIMITS.sprite_side;
  const film = new Film(camera, { font: "jetbrains-mono", sprites: true }, cell);
  autoplay(program, screen, signal, (state) => film.paint(state));
  screen.append(film.context.canvas);
  signal.addEventListener("abort", () => film.context.canvas.remove());
}
