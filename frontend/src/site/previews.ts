import { prefersReducedMotion } from "../ui/browser/motion";

/** So that a pointer on its way elsewhere fetches nothing. */
const DWELL_MS = 200;

export function bindPreviews(): void {
  for (const link of document.querySelectorAll<HTMLElement>("[data-preview]")) bindResting(link);
  for (const world of document.querySelectorAll<HTMLElement>("[data-showcase]"))
    bindShowcase(world);
}

/** A fortress's picture runs while the pointer or the focus rests on it. */
function bindResting(link: HTMLElement): void {
  let resting = new AbortController();
  const start = () => {
    resting.abort();
    resting = new AbortController();
    const { signal } = resting;
    setTimeout(() => {
      if (!signal.aborted && !prefersReducedMotion()) run(link, link.dataset.preview, signal);
    }, DWELL_MS);
  };
  for (const kind of ["pointerenter", "focus"]) link.addEventListener(kind, start);
  for (const kind of ["pointerleave", "blur"]) link.addEventListener(kind, () => resting.abort());
}

/** The front page's world runs unasked, so it has a button that stops it. */
function bindShowcase(world: HTMLElement): void {
  const button = world.querySelector("button");
  if (!button) return;
  let running: AbortController | null = null;
  const toggle = () => {
    running?.abort();
    running = running ? null : new AbortController();
    if (running) run(world, world.dataset.showcase, running.signal);
    button.textContent = running ? "Stop" : "Run";
  };
  button.addEventListener("click", toggle);
  button.hidden = false;
  if (!prefersReducedMotion()) toggle();
}

function run(holder: HTMLElement, id: string | undefined, signal: AbortSignal): void {
  const screen = holder.querySelector<HTMLElement>(".screen");
  if (!screen || !id) return;
  // If anything fails, the still picture will do.
  import("./livePreview").then(({ runPreview }) => runPreview(screen, id, signal)).catch(() => {});
}
