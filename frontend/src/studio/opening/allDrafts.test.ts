import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { writeDraftsFile } from "../../drafts/draftsFile";
import { POND } from "../../testing/fortresses";
import { fortresses } from "../../testing/random";
import { type Draft, newDraft } from "../draft/draft";
import { DraftStorage } from "../draft/draftStorage";
import { gatherDrafts, reopenDrafts, tallyInWords } from "./allDrafts";

// With no localStorage, each DraftStorage is a browser of its own.
function holding(...drafts: Draft[]): DraftStorage {
  const storage = new DraftStorage();
  for (const draft of drafts) storage.put(draft);
  return storage;
}

const fileOf = (text: string) => new File([text], "mine.json");
const download = async (storage: DraftStorage) =>
  fileOf(writeDraftsFile((await gatherDrafts(storage)).drafts));
const names = (storage: DraftStorage) => storage.list().map(({ name }) => name);
const named = (draft: Draft, name: string) => ({ ...draft, fortress: { ...POND, name } });
const contents = (storage: DraftStorage) =>
  Object.fromEntries(storage.list().map(({ id, savedAt, draft }) => [id, { savedAt, draft }]));

const revision = fc.integer({ min: 1, max: 9 });
const text = fc.string({ unit: "binary" });
const standing = fc.constantFrom("applied", "ahead", "diverged");
const drafts = fc
  .record({
    fortress: fortresses,
    typed: fc.option(fc.record({ text, standing })),
    parent: fc.option(fc.record({ id: text, name: text, revision })),
    published: fc.option(fc.record({ id: text, revision })),
  })
  .map(({ fortress, ...more }) => newDraft(fortress, more));

afterEach(() => vi.useRealTimers());

test("a file loses nothing, and reopening it twice adds nothing", async () => {
  const property = fc.asyncProperty(
    fc.array(drafts, { minLength: 1, maxLength: 3 }),
    async (all) => {
      const [first, second] = [holding(...all), holding()];
      const file = await download(first);
      expect((await reopenDrafts(second, file)).reopened).toBe(all.length);
      expect((await reopenDrafts(second, file)).present).toBe(all.length);
      expect(contents(second)).toEqual(contents(first));
    },
  );
  await fc.assert(property, { seed: 18, numRuns: 15 });
});

test("newer work stays, and the older version comes only when asked for, once", async () => {
  vi.useFakeTimers({ toFake: ["Date"], now: 1000 });
  const draft = named(newDraft(POND), "Old");
  const storage = holding(draft);
  const file = await download(storage);
  vi.setSystemTime(2000);
  storage.put(named(draft, "New"));
  expect(tallyInWords(await reopenDrafts(storage, file))).toBe(
    "1 has newer work here, which stays.",
  );
  expect(names(storage)).toEqual(["New"]);
  for (const evenOlder of [true, true, false]) await reopenDrafts(storage, file, evenOlder);
  expect(names(storage)).toEqual(["New", "Old"]);
});

test("a newer version is put beside the one here", async () => {
  vi.useFakeTimers({ toFake: ["Date"], now: 1000 });
  const draft = named(newDraft(POND), "Here");
  const storage = holding(draft);
  vi.setSystemTime(2000);
  const file = await download(holding(named(draft, "There")));
  for (const beside of [1, 0]) expect((await reopenDrafts(storage, file)).beside).toBe(beside);
  expect(names(storage)).toEqual(["There", "Here"]);
});

test("a damaged draft is counted, and stops no other", async () => {
  const file = JSON.parse(await (await download(holding(newDraft(POND)))).text());
  file.drafts.unshift(null, 7, { id: {}, draft: [] }, { id: "a", damaged: "{" }, { draft: "x" });
  const tally = await reopenDrafts(holding(), fileOf(JSON.stringify(file)));
  expect(tally).toMatchObject({ reopened: 1, unreadable: 5 });
});

test.each([
  ["-- FORTRESS --", "is not a file of drafts"],
  ["null", "is not a file of drafts"],
  [writeDraftsFile([]).slice(0, -2), "is damaged or cut off"],
  [writeDraftsFile([]).replace("[]", "{}"), "is damaged or cut off"],
  [writeDraftsFile([]).replace(":1", ":2"), "was made by a newer release"],
])("%s is refused", async (content, reason) => {
  await expect(reopenDrafts(holding(), fileOf(content))).rejects.toThrow(`mine.json ${reason}`);
});
