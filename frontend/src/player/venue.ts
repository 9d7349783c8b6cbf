import type { FortressAddress } from "./sharing/address";

/** Where a player stands. */
export type Venue = "play page" | "fortress page" | "embed" | "file" | "notebook" | "studio";

/** The parts of a player that depend on where it stands. */
export interface Surroundings {
  readonly venue: Venue;
  readonly address: FortressAddress;
}
