import { markRead } from "../api/client";

/** An entry that is opened has been read. */
export function bindInbox(): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>("li[data-unread] a.news")) {
    const id = Number(link.closest("li")?.dataset.unread);
    link.addEventListener("click", async (event) => {
      // Or the next page would be made first, and still say that there is news.
      const staysHere = event.ctrlKey || event.metaKey || event.shiftKey;
      if (!staysHere) event.preventDefault();
      await markRead([id]).catch(() => {}); // it then stays new
      if (!staysHere) location.assign(link.href);
    });
  }
}
