/** Where the fortress that is being played can be found again. */
export interface FortressAddress {
  /** Null for a draft. */
  readonly id: string | null;
  /** The address that opens it at the moment that a replay spells. */
  link(replay: string): Promise<string>;
}
