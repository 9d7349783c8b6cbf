const GLOW = [{ background: "color-mix(in srgb, var(--accent) 30%, transparent)" }, {}];
const GLOW_MS = 1500;

/** Draw the eye to parts of the page, and bring the last of them into sight. */
export function glow(parts: readonly Element[]): void {
  for (const part of parts) {
    part.closest("details")?.setAttribute("open", "");
    part.animate(GLOW, GLOW_MS);
  }
  parts.at(-1)?.scrollIntoView({ block: "nearest" });
}
