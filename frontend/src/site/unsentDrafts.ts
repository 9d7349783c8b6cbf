import { pageAccount } from "../ui/browser/ownership";

/** Sends what the studio left unsent. The code for that is loaded only if there is any. */
export async function sendUnsentDrafts(): Promise<void> {
  const outcome = document.getElementById("outcome");
  try {
    if (!outcome || !localStorage.getItem(`fortress.account.${pageAccount()}.unsent`)) return;
    const { sendLeftovers } = await import("../drafts/leftovers");
    sendLeftovers((message) => outcome.replaceChildren(message));
  } catch {
    // The next page tries again.
  }
}
