export const REDUCED_MOTION = "(prefers-reduced-motion: reduce)";

/** If so, nothing should start to move unasked. */
export const prefersReducedMotion = (): boolean => matchMedia(REDUCED_MOTION).matches;
