import { required } from "../model/required";

/** What the server wrote into the page for its script. */
export function pageData<Data>(): Data {
  return JSON.parse(required(document.getElementById("page-data")).textContent);
}
