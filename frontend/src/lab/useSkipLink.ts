import { useEffect } from "react";

/** The address holds the run, so the page's skip link moves the focus and leaves it alone. */
export function useSkipLink(): void {
  useEffect(() => {
    const leaving = new AbortController();
    const main = document.querySelector("main");
    const skip = (click: Event) => {
      click.preventDefault();
      main?.setAttribute("tabindex", "-1");
      main?.focus();
    };
    document.querySelector(".skip-link")?.addEventListener("click", skip, leaving);
    return () => leaving.abort();
  }, []);
}
