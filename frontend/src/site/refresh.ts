/** Put the server's latest version in place of a part of the page, found by its id. */
export async function refresh(id: string): Promise<void> {
  const part = document.getElementById(id);
  if (!part) return;
  const answer = await fetch(part.dataset.source ?? location.href);
  const fresh = new DOMParser()
    .parseFromString(await answer.text(), "text/html")
    .getElementById(id);
  if (!fresh) throw new Error("This part of the page could not be fetched.");
  const hadFocus = part.contains(document.activeElement);
  part.replaceChildren(...fresh.childNodes);
  if (hadFocus) part.querySelector<HTMLElement>("a, button")?.focus();
}
