/** Ties the desk to the page around it: its address, its keys, and leaving it. */

import { guardDoubleClicks } from "../ui/doubleClicks";
import { isPacked } from "../ui/packing";
import type { Desk, DeskState } from "./draft/desk";
import { openLink } from "./draft/opening";
import { undoByKey } from "./undoByKey";

const staying = new AbortController();

export function bindPage(desk: Desk): void {
  guardDoubleClicks();
  void openLink(desk);
  addEventListener("hashchange", () => openLink(desk));
  desk.store.subscribe(followInAddress);
  // Or a reload, once a resumed tutorial is done, would begin another.
  if (desk.state.saved && new URLSearchParams(location.search).has("tutorial"))
    history.replaceState(null, "", `/studio?draft=${desk.state.id}`);
  addEventListener("click", (event) => keepForSignIn(desk, event), { capture: true });
  addEventListener("keydown", (event) => undoByKey(desk, event));
  addEventListener(
    "beforeunload",
    (event) => desk.shelf.hasUnsaved && event.preventDefault(),
    staying,
  );
}

/** Without asking about unsaved work. */
export function leaveFor(address: string): void {
  staying.abort();
  location.assign(address);
}

/** Signing in comes back to this address, so it must name the draft. Or else this page stays. */
function keepForSignIn(desk: Desk, { target }: MouseEvent): void {
  const link = target instanceof Element && target.closest("a[data-comes-back]");
  if (!link) return;
  desk.keep();
  link.setAttribute("target", desk.state.saved ? "_self" : "_blank");
}

/** A saved draft's address names it, so that a reload finds it again. */
function followInAddress(state: DeskState, before: DeskState): void {
  const { id, saved, opening } = state;
  const sameDraft = id === before.id && saved === before.saved && opening === before.opening;
  // The latest draft opens at an address that does not name it.
  const unnamed = location.search === "" && state.history !== before.history;
  if (sameDraft && !unnamed) return;
  // An untouched link keeps its address, since nothing else holds what it carries.
  if (saved === null && isPacked(location.hash)) return;
  history.replaceState(null, "", saved === null ? "/studio" : `/studio?draft=${id}`);
}
