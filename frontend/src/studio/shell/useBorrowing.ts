import { useEffect, useState } from "react";

/** The backpack item that an address names, as the drawer's links do. */
function itemIn(address: string): string | null {
  return URL.parse(address, location.href)?.searchParams.get("borrow") ?? null;
}

/** The item that is being brought in: by the page's address, or by a click or a drag in the drawer. */
export function useBorrowing(): [itemId: string | null, done: () => void] {
  const [itemId, setItemId] = useState(() => itemIn(location.href));
  useEffect(() => {
    let dragged: string | null = null;
    function itemOf({ target }: Event): string | null {
      if (!(target instanceof Element)) return null;
      const link = target.closest<HTMLAnchorElement>("#drawer a");
      return link ? itemIn(link.href) : null;
    }
    function take(event: Event, wanted: string | null) {
      if (!wanted) return;
      event.preventDefault();
      event.stopPropagation();
      if (event.type === "dragover") return;
      document.getElementById("drawer")?.hidePopover();
      setItemId(wanted);
    }
    const leaving = new AbortController();
    const on = (kind: string, listener: (event: Event) => unknown) =>
      addEventListener(kind, listener, { capture: true, signal: leaving.signal });
    on("click", (event) => take(event, itemOf(event)));
    on("dragstart", (event) => {
      dragged = itemOf(event);
    });
    on("dragend", () => {
      dragged = null;
    });
    for (const kind of ["dragover", "drop"]) on(kind, (event) => take(event, dragged));
    return () => leaving.abort();
  }, []);
  function done() {
    setItemId(null);
    // Or a reload would bring it in again.
    const address = new URL(location.href);
    address.searchParams.delete("borrow");
    history.replaceState(null, "", address);
  }
  return [itemId, done];
}
