/** Names the account that the server made this page for. Null if that is no one. */
export function accountKey(): string | null {
  return document.querySelector<HTMLMetaElement>("meta[name=fortress-account]")?.content ?? null;
}
