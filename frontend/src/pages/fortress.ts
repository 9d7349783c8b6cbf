/** The fortress page reads without this. It adds the solver's verdict and a button to copy. */
import { fetchSolution } from "../api/client";
import { copyText } from "../ui/browser/clipboard";
import { pageData } from "./data";

const verdict = document.getElementById("verdict");
if (verdict?.textContent === "") {
  verdict.textContent = "The solver is looking for a way to win…";
  void fetchSolution(pageData<{ id: string }>().id)
    .catch((error: Error) => error)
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
