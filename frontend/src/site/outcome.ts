/** Carries word of what a form did to the page that it leads to. Without storage, it goes unsaid. */
const KEY = "fortress.outcome";

export function sayOnNextPage(message: string): void {
  try {
    sessionStorage.setItem(KEY, message);
  } catch {}
}

export function showOutcome(): void {
  try {
    document.getElementById("outcome")?.replaceChildren(sessionStorage.getItem(KEY) ?? "");
    sessionStorage.removeItem(KEY);
  } catch {}
}
