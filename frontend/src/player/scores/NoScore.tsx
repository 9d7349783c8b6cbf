export function NoScore({ why }: { why: string }) {
  return <small className="muted">Not ranked: {why}.</small>;
}
