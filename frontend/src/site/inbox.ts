import { markRead } from "../api/client";

/** An entry that is opened has been read. */
export function bindInbox(): void {
  for (const link of document.querySelectorAll<HTMLElement>("li[data-unread] a.news")) {
    const id = Number(link.closest("li")?.dataset.unread);
    link.addEventListener("click", () => markRead([id]).catch(() => {})); // it then stays new
  }
}
