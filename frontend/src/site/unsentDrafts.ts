import { accountKey } from "../ui/browser/accountKey";

/** Sends what the studio left unsent. The code for that is loaded only if there is any. */
export async function sendUnsentDrafts(): Promise<void> {
  const outcome = document.getElementById("outcome");
  try {
    if (!outcome || !localStorage.getItem(`fortress.account.${accountKey()}.unsent`)) return;
    const { sendLeftovers } = await import("../drafts/leftovers");
    sendLeftovers((message) => outcome.replaceChildren(message));
  } catch {
    // The next page tries again.
  }
}
