/** The fortress page reads without this. It adds the player, the solver's verdict and a button to copy. */
import { fetchSolution } from "../api/client";
import { onWaiting, waitingWords } from "../api/waiting";
import { copyText } from "../ui/browser/clipboard";
import { pageData } from "./data";
import { mount } from "./mount";
import { type Published, playerFor } from "./player";
import { notePlay } from "./plays";

mount(({ fortress, id }: Published) => {
  // Reading the page is no play. Going into the player is.
  document.getElementById("tool")?.addEventListener("focusin", () => notePlay(id), { once: true });
  return playerFor("fortress page", fortress, id);
});

const verdict = document.getElementById("verdict");
if (verdict?.textContent === "") {
  const showWait = () => {
    const words = waitingWords("the solver") ?? "The solver is looking for a way to win…";
    // A screen reader would say the same words again.
    if (verdict.textContent !== words) verdict.textContent = words;
  };
  showWait();
  const stopShowing = onWaiting(showWait);
  void fetchSolution(pageData<Published>().id)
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
