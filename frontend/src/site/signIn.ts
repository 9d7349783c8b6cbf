const SIGNING_IN = ["/sign-in", "/register", "/recover", "/new-password", "/claim"];

/** The address for signing in and coming back to this very page. */
export function signInAddress(): string {
  const { pathname, search, hash } = location;
  return SIGNING_IN.includes(pathname)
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
