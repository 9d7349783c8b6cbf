/** The maker's notes, on the level and on the fortress. */
export function Notes({ notes }: { notes: readonly string[] }) {
  const text = notes.filter(Boolean).join("\n\n");
  if (text === "") return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it
    <p className="brief muted small" dir="auto" tabIndex={0} data-arrows>
      {text}
    </p>
  );
}
