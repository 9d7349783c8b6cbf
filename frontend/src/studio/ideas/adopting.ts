import type { Fortress } from "../../api/types";
import type { Desk } from "../draft/desk";
import { newDraft } from "../draft/draft";

export interface IdeaProps {
  onDone: () => void;
}

/** For telling whether an offer changes them. */
export const goalsOf = ({ win, lose }: Fortress): string => JSON.stringify([win, lose]);

/** One step of the draft's history, with the entity that it concerns on show. */
export function adopt(desk: Desk, fortress: Fortress, glyph: string, message: string): void {
  if (!desk.edit(() => fortress)) return;
  desk.show({ entity: fortress.entities.findIndex((entity) => entity.glyph === glyph) });
  desk.tell({ message, offer: { label: "Undo", take: () => desk.undo() } });
}

/** As a draft of its own, so that the open one stays as it is. */
export function adoptWorld(desk: Desk, fortress: Fortress): void {
  const [before, { tab }] = [desk.draft, desk.state];
  desk.open(newDraft(fortress), tab);
  desk.keep();
  const offer = { label: "Go back", take: () => desk.open(before, tab) };
  desk.tell({ message: "This is a new draft. Your other draft is as you left it.", offer });
}
