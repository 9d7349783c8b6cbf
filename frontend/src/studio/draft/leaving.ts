import type { DraftStorage } from "./draftStorage";

const staying = new AbortController();

/** The browser then asks before it leaves a page with a draft that could not be saved. */
export function guardUnsavedWork(storage: DraftStorage): void {
  function onBeforeUnload(event: Event) {
    if (storage.hasUnsaved) event.preventDefault();
  }
  addEventListener("beforeunload", onBeforeUnload, staying);
}

/** Without asking about unsaved work. */
export function leaveFor(address: string): void {
  staying.abort();
  location.assign(address);
}
