/** The maker's notes. */
export function Notes({ notes }: { notes: string }) {
  if (notes === "") return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it
    <p className="brief muted small" dir="auto" tabIndex={0} data-arrows>
      {notes}
    </p>
  );
}
