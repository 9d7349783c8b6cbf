export const TABS = ["Entities", "Fortress", "Text", "Play"] as const;
export type Tab = (typeof TABS)[number];

/** What is on show. */
export interface View {
  readonly tab: Tab;
  readonly entity: number;
  /** The entity's sprite is open, in place of its machine. */
  readonly drawing: boolean;
}
