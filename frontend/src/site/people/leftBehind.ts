import { DeviceDrafts } from "../../drafts/device";
import { otherAccounts } from "../../ui/browser/ownership";

/** Of those whose sign-in has ended here without signing out, only unsent work waits for them. */
export function dropSentDrafts(): void {
  for (const account of otherAccounts("localStorage")) new DeviceDrafts(account).trim(0);
}
