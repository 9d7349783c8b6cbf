import { historyKey } from "../../ui/input/keys";
import type { DraftEditor } from "../draft/draftEditor";

/** One history serves every editor. But the Play tab undoes moves, and a form what is typed in it. */
export function undoByKey(draftEditor: DraftEditor, event: KeyboardEvent): void {
  const wanted = historyKey(event);
  if (!wanted || event.defaultPrevented || draftEditor.state.tab === "Play") return;
  const inForm = event.target instanceof HTMLInputElement && event.target.form !== null;
  if (inForm || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  draftEditor[wanted]();
}
