/** Signing out takes a person's things off the machine, but never the only copy of a draft unasked. */
import { createRoot } from "react-dom/client";
import { AccountDrafts } from "../../drafts/accountDrafts";
import { required } from "../../model/required";
import { forgetAccount, hasProgress, pageAccount } from "../../ui/browser/ownership";
import { tellOtherTabs } from "./tabs";
import { UnsentDialog } from "./UnsentDialog";

const drafts = required(AccountDrafts.ofThisPage());

/** So that the download of one's data has them too. */
export function sendUnsent(): Promise<void> {
  return drafts.send();
}

/** They are kept only in the browser, and the next person must not find them. */
export function mayForgetProgress(): boolean {
  return !hasProgress() || confirm("Signing out also forgets which levels you have won here.");
}

/** Returns whether to go on: all is in the account, or else its owner has a file of the rest. */
export async function makeDraftsSafe(): Promise<boolean> {
  await drafts.flush();
  const unsent = drafts.device.ids().filter((id) => !drafts.device.isSent(id));
  if (unsent.length === 0) return true;
  const holder = document.body.appendChild(document.createElement("div"));
  const root = createRoot(holder);
  const goesOn = await new Promise<boolean>((answer) =>
    root.render(<UnsentDialog drafts={drafts} ids={unsent} onAnswer={answer} />),
  );
  root.unmount();
  holder.remove();
  return goesOn;
}

export function leaveMachine(): void {
  const account = required(pageAccount());
  drafts.removeFromMachine();
  forgetAccount(account);
  tellOtherTabs({ kind: "has signed out", account });
}
