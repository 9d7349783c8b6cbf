/** Ties the open draft to the page around it: its address, its keys, and leaving it. */

import { isPacked } from "../../ui/browser/packing";
import { guardDoubleClicks } from "../../ui/input/doubleClicks";
import type { DraftEditor, DraftState } from "../draft/draftEditor";
import { guardSignedOutDrafts } from "../draft/keeping";
import { guardUnsavedWork } from "../draft/leaving";
import { bindSyncing } from "../draft/syncing";
import { openLink } from "../opening/opening";
import { undoByKey } from "./undoByKey";

export function bindPage(draftEditor: DraftEditor): void {
  guardDoubleClicks();
  void openLink(draftEditor);
  addEventListener("hashchange", () => openLink(draftEditor));
  draftEditor.store.subscribe(followInAddress);
  // Or a reload, once a resumed tutorial is done, would begin another. Nor should it open
  // another draft of the same fortress.
  const query = new URLSearchParams(location.search);
  if (draftEditor.state.saved && (query.has("tutorial") || query.has("edit")))
    history.replaceState(null, "", `/studio?draft=${draftEditor.state.id}`);
  addEventListener("click", (event) => keepForSignIn(draftEditor, event), { capture: true });
  addEventListener("keydown", (event) => undoByKey(draftEditor, event));
  guardUnsavedWork(draftEditor.storage);
  guardSignedOutDrafts(draftEditor);
  bindSyncing(draftEditor);
}

/** Signing in comes back to this address, so it must name the draft. Or else this page stays. */
function keepForSignIn(draftEditor: DraftEditor, { target }: MouseEvent): void {
  const link = target instanceof Element && target.closest("a[data-comes-back]");
  if (!link) return;
  draftEditor.keep();
  link.setAttribute("target", draftEditor.state.saved ? "_self" : "_blank");
}

/** A saved draft's address names it, so that a reload finds it again. */
function followInAddress(state: DraftState, before: DraftState): void {
  const { id, saved, opening } = state;
  const sameDraft = id === before.id && saved === before.saved && opening === before.opening;
  // The latest draft opens at an address that does not name it.
  const unnamed = location.search === "" && state.history !== before.history;
  if (sameDraft && !unnamed) return;
  // An untouched link keeps its address, since nothing else holds what it carries.
  if (saved === null && isPacked(state.fragment)) return;
  history.replaceState(null, "", saved === null ? "/studio" : `/studio?draft=${id}`);
}
