import { hasDrafts } from "../ui/browser/ownership";

const SIGNING_IN = ["/sign-in", "/register", "/recover", "/new-password", "/claim"];

/** The address for signing in and coming back to this very page. */
export function signInAddress(): string {
  const { pathname, search, hash } = location;
  return isSigningIn()
    ? `/sign-in${search}`
    : `/sign-in?${new URLSearchParams({ next: pathname + search + hash })}`;
}

/** At the click, since a tool may have changed the page's address by then. */
export function bindSignInLinks(): void {
  addEventListener("click", ({ target }) => {
    const link = target instanceof Element && target.closest("a[data-comes-back]");
    if (link) link.setAttribute("href", signInAddress());
  });
}

export function isSigningIn(): boolean {
  return SIGNING_IN.includes(location.pathname);
}

/** The server leads by way of /claim only for published work, since it cannot know of drafts. */
export function afterSigningIn(onward: string): string {
  if (onward.startsWith("/claim?") || !hasDrafts(null)) return onward;
  return `/claim?${new URLSearchParams({ next: onward, passing: "true" })}`;
}
