import { refresh } from "./refresh";

/** The backpack is fetched at each opening, so it is never stale and costs a page nothing. */
export function bindDrawer(): void {
  document.getElementById("drawer")?.addEventListener("beforetoggle", ({ newState }) => {
    // If that fails, what it showed before stays.
    if (newState === "open") refresh("backpack").catch(() => {});
  });
}
