/** Where the fortress that is being played can be found again. */
export interface FortressAddress {
  /** Null for a draft. */
  readonly id: string | null;
  /** The address that opens it at the level or moment that a fragment names, or else at its start. */
  link(fragment: string): Promise<string>;
}
