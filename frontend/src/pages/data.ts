import { present } from "../model/present";

/** What the server wrote into the page for its script. */
export function pageData<Data>(): Data {
  return JSON.parse(present(document.getElementById("page-data")).textContent);
}
