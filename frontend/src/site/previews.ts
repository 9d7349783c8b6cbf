import { prefersReducedMotion } from "../ui/browser/motion";

/** So that a pointer on its way elsewhere fetches nothing. */
const DWELL_MS = 200;

/** A fortress's picture runs while the pointer or the focus rests on it. */
export function bindPreviews(): void {
  for (const link of document.querySelectorAll<HTMLElement>("[data-preview]")) {
    let resting = new AbortController();
    const start = () => {
      resting.abort();
      resting = new AbortController();
      const { signal } = resting;
      const screen = link.querySelector("img")?.parentElement;
      setTimeout(() => {
        if (signal.aborted || !screen || prefersReducedMotion()) return;
        // If anything fails, the still picture will do.
        import("./livePreview")
          .then(({ runPreview }) => runPreview(screen, link.dataset.preview ?? "", signal))
          .catch(() => {});
      }, DWELL_MS);
    };
    for (const kind of ["pointerenter", "focus"]) link.addEventListener(kind, start);
    for (const kind of ["pointerleave", "blur"]) link.addEventListener(kind, () => resting.abort());
  }
}
