/** Keeps one person's pages from the next, in other tabs and behind the Back button. */
import {
  forgetAccount,
  forgetInTab,
  hasDrafts,
  noteSeen,
  otherAccounts,
  pageAccount,
} from "../../ui/browser/ownership";
import { isSigningIn } from "../signIn";

interface Word {
  readonly kind: "is signed in" | "has signed out";
  readonly account: string;
}

const channel = new BroadcastChannel("accounts");

export function tellOtherTabs(word: Word): void {
  channel.postMessage(word);
}

export function guardTabs(): void {
  const account = pageAccount();
  channel.onmessage = ({ data }) => hear(data);
  if (account) {
    noteSeen(account);
    tellOtherTabs({ kind: "is signed in", account });
  }
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted && account) location.reload();
  });
  // One whose sign-in has ended may be on the way back to their run.
  if (account || !isSigningIn()) otherAccounts("sessionStorage").forEach(forgetInTab);
  // If that fails, the next page tries again.
  if (otherAccounts("localStorage").some(hasDrafts))
    import("./leftBehind").then(({ dropSentDrafts }) => dropSentDrafts()).catch(() => {});
}

function hear({ kind, account }: Word): void {
  const own = pageAccount();
  if (kind === "has signed out") {
    forgetAccount(account);
    // A page from before they signed in may show a draft that they have since taken in.
    if (own) location.replace("/");
    else location.reload();
  } else if (own && own !== account) {
    location.replace("/");
  }
}
