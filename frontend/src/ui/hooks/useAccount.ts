import { useEffect, useState } from "react";
import { fetchAccount } from "../../api/client";
import type { Account } from "../../api/types";

/**
 * Who is signed in, or undefined until that is known. It notices a sign-in in another tab, and asks
 * again whenever `round` changes.
 */
export function useAccount(round = 0): Account | null | undefined {
  const [account, setAccount] = useState<Account | null>();
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new round is a reason to ask
  useEffect(() => {
    // That the server is away ends no one's sign-in.
    const ask = () => fetchAccount().then(setAccount, () => setAccount((known) => known ?? null));
    void ask();
    addEventListener("focus", ask);
    return () => removeEventListener("focus", ask);
  }, [round]);
  return account;
}
