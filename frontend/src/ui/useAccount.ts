import { useEffect, useState } from "react";
import { fetchAccount } from "../api/client";
import type { Account } from "../api/types";

/** Who is signed in, or undefined until that is known. It notices a sign-in in another tab. */
export function useAccount(): Account | null | undefined {
  const [account, setAccount] = useState<Account | null>();
  useEffect(() => {
    const ask = () => fetchAccount().then(setAccount, () => setAccount(null));
    void ask();
    addEventListener("focus", ask);
    return () => removeEventListener("focus", ask);
  }, []);
  return account;
}
