export const TABS = ["Entities", "Fortress", "Text", "Play"] as const;
export type Tab = (typeof TABS)[number];

/** What is on show. */
export interface View {
  readonly tab: Tab;
  readonly entity: number;
  /** The one that the map editor shows and the live board plays, from 1. */
  readonly level: number;
  /** The entity's sprite is open, in place of its machine. */
  readonly drawing: boolean;
}
