import { sayOnNextPage } from "../site/outcome";
import { DraftStorage } from "../studio/draft/draftStorage";
import { newToAccount } from "../studio/opening/signedOutDrafts";
import { type ClaimData, TakeIn } from "../studio/opening/TakeIn";
import { pageData } from "./data";
import { mount } from "./mount";

const data = pageData<ClaimData>();
const storage = DraftStorage.ofThisPage();
const isPassing = new URLSearchParams(location.search).has("passing");

if (isPassing && !data.published && newToAccount().length === 0) {
  sayOnNextPage(document.getElementById("outcome")?.textContent ?? "");
  location.replace(data.back);
} else {
  mount(() => <TakeIn storage={storage} {...data} />);
}
