import { afterEach, expect, test, vi } from "vitest";
import { AccountDrafts } from "../../drafts/accountDrafts";
import { DeviceDrafts } from "../../drafts/device";
import { keepSending } from "../../drafts/pacing";
import { DraftServer } from "../../drafts/server";
import { modelServer } from "../../drafts/testing/modelServer";
import { memoryStorage } from "../../drafts/testing/storage";
import { POND } from "../../testing/fortresses";
import { DraftEditor } from "./draftEditor";
import { DraftStorage } from "./draftStorage";

const DRAFT = { id: "a", fortress: POND, typed: null, parent: null, published: null };

afterEach(() => void vi.useRealTimers());

/** `site.trouble` may give a status in place of the server's answer, or "lost" for after it. */
function newSite() {
  const server = modelServer();
  const site = { trouble: () => null, requests: [] };
  async function fetch(request) {
    const sent = { method: request.method, path: request.url, body: await request.text() };
    site.requests.push(sent);
    const trouble = site.trouble(request);
    if (typeof trouble === "number") return Response.json({ detail: "No." }, { status: trouble });
    const { status, body } = await server(sent);
    if (trouble) throw new TypeError("Failed to fetch");
    return new Response(body, { status });
  }
  site.tab = (area = memoryStorage(), key = "ada") => {
    const server = new DraftServer(key, { fetch, baseUrl: "http://site" });
    const drafts = new AccountDrafts(new DeviceDrafts(key, () => area), server);
    drafts.device.welcome();
    return { area, drafts, storage: new DraftStorage(drafts, POND) };
  };
  return site;
}

async function twoEditors() {
  const site = newSite();
  const [one, other] = [site.tab(), site.tab()];
  one.storage.put(DRAFT);
  await one.drafts.flush();
  for (const tab of [one, other])
    tab.editor = new DraftEditor(tab.storage, (await tab.storage.fetch("a")).draft);
  return { site, one, other };
}

const names = ({ drafts }) => drafts.list().map(({ name }) => name);

test("every field of a draft reaches another device", async () => {
  const site = newSite();
  const [one, other] = [site.tab(), site.tab()];
  const whole = {
    ...DRAFT,
    typed: { text: "not yet", standing: "diverged" },
    parent: { id: "p", name: "P", revision: 2 },
    published: { id: "f", revision: 3 },
  };
  one.storage.put(whole);
  expect(await one.drafts.flush()).toBe(true);
  expect((await other.storage.fetch("a")).draft).toEqual({
    ...whole,
    fortress: one.storage.find("a").draft.fortress,
  });
});

test("the loser of a conflict goes on in its copy, which is marked until it is renamed", async () => {
  const { one, other } = await twoEditors();
  one.editor.set({ name: "Won" });
  other.editor.set({ name: "Lost" });
  await one.drafts.flush();
  await other.drafts.refresh();
  other.editor.catchUp();
  expect(other.editor.fortress.name).toBe("Lost");

  await other.drafts.flush();
  other.editor.catchUp();
  expect(other.editor.state.notice.message).toContain("Both are kept");
  other.editor.set({ notes: "more" });
  await other.drafts.flush();
  await one.drafts.refresh();
  expect(names(one).sort()).toEqual(["Lost (conflict copy)", "Won"]);
  other.editor.set({ name: "Mine" });
  expect(names(other).sort()).toEqual(["Mine", "Won"]);
});

test("a lost answer makes no copy, even if another device has built on that save", async () => {
  const { site, one, other } = await twoEditors();
  one.editor.set({ name: "First" });
  site.trouble = () => "lost";
  expect(await one.drafts.flush()).toBe(false);
  expect(one.drafts.state().kind).toBe("offline");
  site.trouble = () => null;
  await other.drafts.refresh();
  other.editor.catchUp();
  other.editor.set({ name: `${other.editor.fortress.name}, second` });
  await other.drafts.flush();
  expect(await one.drafts.flush()).toBe(true);
  expect(names(one)).toEqual(["First, second"]);
});

test.each([
  ["deletion", "edit"],
  ["edit", "deletion"],
])("an edit outlasts a deletion, with the %s sent first", async (...order) => {
  const { one, other } = await twoEditors();
  await one.storage.remove("a");
  other.editor.set({ name: "Kept" });
  for (const what of order) await (what === "edit" ? other : one).drafts.flush();
  await one.drafts.refresh();
  expect([names(one), names(other)]).toEqual([["Kept"], ["Kept"]]);
});

test("a refused draft stays, says why, and holds up no other", async () => {
  const site = newSite();
  const { drafts, storage } = site.tab();
  site.trouble = ({ url }) => (url.endsWith("/a") ? 403 : null);
  storage.put(DRAFT);
  storage.put({ ...DRAFT, id: "b" });
  expect(await drafts.flush()).toBe(false);
  expect([drafts.state(), drafts.pending()]).toEqual([{ kind: "refused", why: "No." }, ["a"]]);
  await drafts.send();
  expect(site.requests).toHaveLength(2);
  site.trouble = () => null;
  expect(await drafts.flush()).toBe(true);
});

test("a tab that outlasts its sign-in stores nothing, and loses nothing", async () => {
  const { site, one } = await twoEditors();
  site.tab(one.area).drafts.removeFromMachine();
  site.trouble = ({ headers }) => (headers.get("fortress-account") === "ada" ? 401 : null);
  one.editor.set({ name: "Late" });
  await one.drafts.flush();
  expect(one.drafts.state().kind).toBe("signed out");
  expect([Object.keys(one.area), one.storage.hasUnsaved]).toEqual([[], true]);

  site.trouble = () => null;
  expect(await one.drafts.flush()).toBe(true);
  expect([Object.keys(one.area), one.storage.hasUnsaved]).toEqual([[], false]);
});

test("a device keeps what is unsent or lately used, and makes room for an edit", async () => {
  let room = Number.POSITIVE_INFINITY;
  const { drafts, storage, area } = newSite().tab(memoryStorage(() => room));
  for (let n = 0; n < 30; n++) storage.put({ ...DRAFT, id: `d${n}` });
  expect(storage.list()).toHaveLength(30);
  await drafts.flush();
  expect([storage.list().length, drafts.list().length]).toEqual([10, 30]);
  room = Object.values(area).join("").length;
  storage.put(DRAFT);
  expect(storage.hasUnsaved).toBe(false);
});

test("with full storage, a tab does not write over what another has stored", () => {
  let room = Number.POSITIVE_INFINITY;
  const area = memoryStorage(() => room);
  const site = newSite();
  site.tab(area).storage.put(DRAFT);
  const [one, other] = [0, 1].map(() => new DraftEditor(site.tab(area).storage, DRAFT));
  room = 0;
  one.set({ name: "In memory" });
  room = Number.POSITIVE_INFINITY;
  other.set({ name: "Stored" });
  one.set({ notes: "more" });
  expect(names(site.tab(area)).sort()).toEqual(["In memory (conflict copy)", "Stored"]);
});

test("steady editing is sent every ten seconds, and a first edit after one", async () => {
  vi.useFakeTimers();
  const { drafts, storage } = newSite().tab();
  const start = Date.now();
  const seconds = [];
  drafts.send = async () => void seconds.push((Date.now() - start) / 1000);
  keepSending(drafts);
  for (let n = 0; n < 80; n++) {
    storage.put(DRAFT);
    await vi.advanceTimersByTimeAsync(500);
  }
  expect(seconds).toEqual([1, 3, 7, 17, 27, 37]);
});
