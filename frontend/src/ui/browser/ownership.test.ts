import { afterEach, expect, test, vi } from "vitest";

/** As in a browser, only the stored keys can be listed. */
function area(): Record<string, string> {
  const items: Record<string, string> = Object.create({
    getItem: (key: string) => items[key] ?? null,
    setItem: (key: string, value: string) => Object.assign(items, { [key]: value }),
    removeItem: (key: string) => delete items[key],
  });
  return items;
}

async function pageFor(account: string | null) {
  vi.resetModules();
  vi.stubGlobal("document", { querySelector: () => account && { content: account } });
  return { ...(await import("./storage")), ...(await import("./ownership")) };
}

afterEach(() => vi.unstubAllGlobals());

test("an account's marks are its own, and preferences are everyone's", async () => {
  vi.stubGlobal("localStorage", area());
  const { writeStored } = await pageFor("ada");
  writeStored("seed.x", { seed: "hers" });
  writeStored("sound", { muted: true });
  for (const account of ["ben", null, "ada"]) {
    const { readStored } = await pageFor(account);
    expect(readStored("seed.x").seed).toBe(account === "ada" ? "hers" : undefined);
    expect(readStored("sound").muted).toBe(true);
  }
});

test("signing out leaves preferences, signed-out drafts and others' things, and no more", async () => {
  const [local, session] = [area(), area()];
  vi.stubGlobal("localStorage", local);
  vi.stubGlobal("sessionStorage", session);
  for (const account of [null, "ben", "ada"]) {
    const { writeStored } = await pageFor(account);
    for (const name of ["tutorial", "progress.x", "yet unknown", "look"]) writeStored(name, {});
    if (account !== "ben") writeStored("runs./f/x", {}, "sessionStorage");
  }
  local["fortress.draft.x"] = "{}";
  const { forgetAccount, writeStored } = await pageFor("ada");
  forgetAccount("ada");
  writeStored("runs./f/x", {}, "sessionStorage");
  const [bens, rest] = [true, false].map((isHis) =>
    Object.keys(local).filter((key) => key.includes(".ben.") === isHis),
  );
  expect(bens).toHaveLength(3);
  expect([rest, Object.keys(session)]).toEqual([["fortress.look", "fortress.draft.x"], []]);
});
