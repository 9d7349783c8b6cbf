/** The maker's notes, on the level and on the fortress. */
export function Notes({ notes }: { notes: readonly string[] }) {
  const texts = [...new Set(notes.filter(Boolean))];
  if (texts.length === 0) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it
    <p className="brief muted small" dir="auto" tabIndex={0} data-arrows>
      {texts.map((text) => (
        <span key={text}>{text}</span>
      ))}
    </p>
  );
}
