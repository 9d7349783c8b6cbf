import { historyKey } from "../ui/keys";
import type { Desk } from "./draft/desk";

/** One history serves every editor. But the Play tab undoes moves, and a form what is typed in it. */
export function undoByKey(desk: Desk, event: KeyboardEvent): void {
  const wanted = historyKey(event);
  if (!wanted || event.defaultPrevented || desk.state.tab === "Play") return;
  const inForm = event.target instanceof HTMLInputElement && event.target.form !== null;
  if (inForm || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  desk[wanted]();
}
