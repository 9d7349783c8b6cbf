/**
 * Sends a page's forms to the API, so that nothing that a user can do is written twice.
 *
 * data-route        "METHOD /path", under /api/v1
 * data-asks         a question to confirm first
 * data-fragment-as  a field whose value is the address's fragment
 * data-signs-in     sign in afterwards, with the same username and password
 * data-signs-out    make the person's drafts safe first, and afterwards take all theirs off the machine
 * data-gives-way    its button goes afterwards, and leaves its place to what it says
 * data-go           where to go afterwards; or else
 * data-refresh      the id of a part of the page to fetch again
 * data-says         what to say, where {name} is a field of the answer
 *
 * With none of the last three, the page reloads. Fields that are named "NAME[]" make a list.
 */
import { fill } from "../model/wording";
import { clearKeptFields } from "./keptFields";
import { sayOnNextPage } from "./outcome";
import { refresh } from "./refresh";
import { afterSigningIn, isSigningIn, signInAddress } from "./signIn";

type Fields = Record<string, string | boolean | string[]>;

class SignedOut extends Error {}

const loadSigningOut = () => import("./people/signingOut");

export function bindForms(): void {
  // Now, since the network may be gone by the time that it is needed.
  if (document.querySelector("form[data-signs-out]"))
    loadSigningOut().then(
      ({ sendUnsent }) => sendUnsent(),
      () => {},
    );
  document.querySelector("form[role=search]")?.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLElement && !target.matches("[type=search]"))
      target.closest("form")?.submit();
  });
  // Whoever opens a form to write in wants to type. The event does not bubble.
  addEventListener(
    "toggle",
    ({ target }) => {
      if (target instanceof HTMLDetailsElement && target.open && target.name)
        target.querySelector<HTMLElement>("textarea[required]")?.focus();
    },
    true,
  );
  addEventListener("submit", async (event) => {
    const form = event.target;
    if (!(form instanceof HTMLFormElement) || !form.dataset.route) return;
    event.preventDefault();
    if (form.ariaBusy === "true" || (form.dataset.asks && !confirm(form.dataset.asks))) return;
    form.ariaBusy = "true";
    say(form, "");
    try {
      await submit(form, form.dataset.route);
    } catch (failure) {
      if (failure instanceof SignedOut) say(form, signInLink());
      else say(form, (failure as Error).message, "error");
    }
    form.ariaBusy = null;
  });
}

async function submit(form: HTMLFormElement, route: string): Promise<void> {
  const { fragmentAs, signsIn, signsOut, givesWay, go, refresh: part, says } = form.dataset;
  const fields = fieldsOf(form);
  if (fragmentAs) fields[fragmentAs] = location.hash.slice(1);
  const signingOut = signsOut === undefined ? null : await loadSigningOut().catch(unreachable);
  if (route === "POST /logout" && signingOut?.mayForgetProgress() === false) return;
  if (signingOut && !(await signingOut.makeDraftsSafe())) return;
  const answer = await send(route, fields);
  clearKeptFields(form, fields);
  signingOut?.leaveMachine();
  const { username = "", password = "" } = fields;
  if (signsIn !== undefined) await send("POST /login", { username, password });
  if (go && says) sayOnNextPage(says);
  // Back must not lead to a form that is done with, or to what it deleted.
  if (go) return location.replace(isSigningIn() ? afterSigningIn(go) : go);
  if (!part && !says) return location.reload();
  for (const secret of form.querySelectorAll<HTMLInputElement>("[type=password]"))
    secret.value = "";
  if (givesWay !== undefined) form.querySelector("button")?.remove();
  if (says) say(form, fill(says, answer));
  if (part) await refresh(part);
}

function fieldsOf(form: HTMLFormElement): Fields {
  const fields: Fields = {};
  const lists: Record<string, string[]> = {};
  for (const { name, type, checked, value } of form.querySelectorAll<HTMLInputElement>("[name]")) {
    const list = name.endsWith("[]") && name.slice(0, -2);
    if (list) lists[list] = [...(lists[list] ?? []), value];
    else fields[name] = type === "checkbox" ? checked : value;
  }
  return { ...fields, ...lists };
}

async function send(route: string, fields: Fields): Promise<Record<string, string>> {
  const [method, path] = route.split(" ");
  const request = {
    method,
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(fields),
  };
  const response = await fetch(`/api/v1${path}`, request).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response?.ok) return answer ?? {};
  if (response?.status === 401 && path !== "/login") throw new SignedOut();
  throw new Error(answer?.detail ?? "The server cannot be reached. Try again in a moment.");
}

function unreachable(): never {
  throw new Error("The server could not be reached. Reload this page, and try again.");
}

function signInLink(): Element {
  const textContent = "Sign in first, and then press it again.";
  return Object.assign(document.createElement("a"), { href: signInAddress(), textContent });
}

function say(form: HTMLFormElement, message: string | Element, severity = ""): void {
  const output = form.querySelector("output");
  output?.setAttribute("data-severity", severity);
  output?.replaceChildren(message);
}
