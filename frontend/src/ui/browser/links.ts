/** Longer links get cut off by some mail and chat programs. */
export const SAFE_LINK_LENGTH = 2000;
