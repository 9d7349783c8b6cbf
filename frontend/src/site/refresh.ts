import { restoreKeptFields } from "./keptFields";

/** Put the server's latest version in place of a part of the page, found by its id. */
export async function refresh(id: string): Promise<void> {
  const part = document.getElementById(id);
  if (!part) return;
  const answer = await fetch(part.dataset.source ?? location.href);
  const fresh = new DOMParser()
    .parseFromString(await answer.text(), "text/html")
    .getElementById(id);
  if (!fresh) throw new Error("This part of the page could not be fetched.");
  const focused = part.contains(document.activeElement) && document.activeElement?.closest("[id]");
  part.replaceChildren(...fresh.childNodes);
  restoreKeptFields(part);
  // The focus stays with the same item, so that the next key acts on no other.
  if (focused)
    document.getElementById(focused.id)?.querySelector<HTMLElement>("a, button")?.focus();
}
