import { useState } from "react";
import { useAccount } from "../../ui/hooks/useAccount";

export interface Author {
  /** Null for a maker who is signed out, and undefined until that is known. */
  readonly username: string | null | undefined;
  /** Whose sign-in has ended since the dialog opened, if anyone's. */
  readonly lapsed: string | null;
  readonly goOnSignedOut: () => void;
  readonly askAgain: () => void;
}

/** To whom a publication would be credited. */
export function useAuthor(): Author {
  const [asked, setAsked] = useState(0);
  const account = useAccount(asked);
  const [latest, setLatest] = useState<string | null>(null);
  if (account && account.username !== latest) setLatest(account.username);
  return {
    username: account ? account.username : account,
    lapsed: account === null ? latest : null,
    goOnSignedOut: () => setLatest(null),
    askAgain: () => setAsked(asked + 1),
  };
}
