/** A path on a grid of 16 by 16, in the colour of the text. */
export function Icon({ path, mirrored = false }: { path: string; mirrored?: boolean }) {
  return (
    <svg
      className="icon"
      viewBox="0 0 16 16"
      aria-hidden="true"
      style={{ scale: mirrored ? "-1 1" : "none" }}
    >
      <path d={path} />
    </svg>
  );
}
