import type { Fortress } from "../../api/types";
import type { Desk } from "../draft/desk";
import { newDraft } from "../draft/draft";
import { sideEffects } from "../draft/effects";

export interface IdeaProps {
  onDone: () => void;
}

/** One step of the draft's history, with the entity that it concerns on show. */
export function adopt(desk: Desk, fortress: Fortress, glyph: string, message: string): void {
  const effects = sideEffects(desk.fortress, fortress, glyph);
  if (!desk.edit(() => fortress)) return;
  desk.show({ entity: fortress.entities.findIndex((entity) => entity.glyph === glyph) });
  desk.tell(desk.undoable(`${message} ${effects.message}`.trim()));
}

/** As a draft of its own, so that the open one stays as it is. */
export function adoptWorld(desk: Desk, fortress: Fortress): void {
  const [before, { tab }] = [desk.draft, desk.state];
  desk.open(newDraft(fortress), tab);
  desk.keep();
  const offer = { label: "Go back", take: () => desk.open(before, tab) };
  desk.tell({ message: "This is a new draft. Your other draft is as you left it.", offer });
}
