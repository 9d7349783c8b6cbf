export function NoScore({ why }: { why: string }) {
  return <small className="muted">No score: {why}.</small>;
}
