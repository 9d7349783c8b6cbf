/** The fortress page reads without this. It adds the player, the solver's verdict and a button to copy. */
import { fetchSolution } from "../api/client";
import { onWaiting, waitingWords } from "../api/waiting";
import { COMMENT_POSTED } from "../player/commenting/unsentComment";
import { refresh } from "../site/refresh";
import { copyText } from "../ui/browser/clipboard";
import { show } from "./mount";
import { publishedPlayer } from "./player";
import { notePlay } from "./plays";
import { type Published, startOnRightRevision } from "./published";

startOnRightRevision((published) => {
  // Reading the page is no play. Going into the player is.
  const tool = document.getElementById("tool");
  tool?.addEventListener("focusin", () => notePlay(published.id), { once: true });
  show(publishedPlayer("fortress page", published));
  askForVerdict(published);
});

// If this fails, the player's dialog still links to the comments.
addEventListener(COMMENT_POSTED, () => refresh("comments").catch(() => {}));

function askForVerdict({ id, revision }: Published): void {
  const verdict = document.getElementById("verdict");
  if (verdict?.textContent !== "") return;
  const showWait = () => {
    const words = waitingWords("the solver") ?? "The solver is looking for a way to win…";
    // A screen reader would say the same words again.
    if (verdict.textContent !== words) verdict.textContent = words;
  };
  showWait();
  const stopShowing = onWaiting(showWait);
  void fetchSolution(id, revision)
    .catch((error: Error) => error)
    .finally(stopShowing)
    .then(({ message }) => verdict.replaceChildren(message));
}

const copy = document.getElementById("copy-address");
if (copy) {
  copy.hidden = false;
  copy.addEventListener("click", async () => {
    const copied = await copyText(location.href);
    copy.textContent = copied ? "Copied" : "Copy it from the address bar";
  });
}
