import type { Fortress } from "../../../api/types";
import { newDraft } from "../../draft/draft";
import type { DraftEditor } from "../../draft/draftEditor";
import { sideEffects } from "../../draft/effects";

export interface IdeaProps {
  onDone: () => void;
}

/** One step of the draft's history, with the entity that it concerns on show. */
export function adopt(
  draftEditor: DraftEditor,
  fortress: Fortress,
  glyph: string,
  message: string,
): void {
  const effects = sideEffects(draftEditor.fortress, fortress, glyph);
  if (!draftEditor.edit(() => fortress)) return;
  draftEditor.show({ entity: fortress.entities.findIndex((entity) => entity.glyph === glyph) });
  draftEditor.notify(draftEditor.undoable(`${message} ${effects.message}`.trim()));
}

/** As a draft of its own, so that the open one stays as it is. */
export function adoptWorld(draftEditor: DraftEditor, fortress: Fortress): void {
  const before = draftEditor.draft;
  const { tab } = draftEditor.state;
  draftEditor.open(newDraft(fortress), tab);
  draftEditor.keep();
  // Another tab may change it meanwhile, and the next edit here would be saved over that.
  const latest = () => draftEditor.storage.find(before.id)?.draft ?? before;
  const offer = { label: "Go back", take: () => draftEditor.open(latest(), tab) };
  draftEditor.notify({
    message: "This is a new draft. Your other draft is as you left it.",
    offer,
  });
}
