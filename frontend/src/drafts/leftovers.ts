import { AccountDrafts } from "./accountDrafts";
import { inWords } from "./news";
import { keepSending } from "./pacing";

/** For a page with no editor on it. */
export function sendLeftovers(say: (message: string) => void): void {
  const drafts = AccountDrafts.ofThisPage();
  if (!drafts) return;
  drafts.onNews = (news) => say(inWords(news));
  keepSending(drafts);
}
