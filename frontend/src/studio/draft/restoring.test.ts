import { readFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { POND } from "../../testing/fortresses";
import { DraftStorage } from "./draftStorage";

function find(stored: object) {
  vi.stubGlobal("localStorage", { getItem: () => JSON.stringify(stored) });
  return new DraftStorage().find("a");
}

afterEach(() => vi.unstubAllGlobals());

test("a draft that lacks fields with defaults opens", () => {
  const { font, lose, ...rest } = POND;
  expect(find({ version: 1, fortress: rest })?.draft?.fortress).toEqual({ ...rest, font, lose });
});

test.each([
  [{ version: 99 }, true],
  [{ version: 2, fortress: { ...POND, version: 99, weather: "rain" } }, true],
  [{ version: 2, fortress: { ...POND, weather: "rain" } }, false],
])("a draft that does not open tells a newer release from damage", (stored, isNewer) => {
  expect(find(stored)).toMatchObject({ draft: null, isNewer });
});

test.each([
  ["", "{"],
  ['"version": 1', '"version": 3'],
  ['"move"', '"fly"'],
  ["[{", "[null, {"],
])("a draft with '%s' turned into '%s' is kept as it was stored", (sound, damaged) => {
  const file = new URL("../../../../tests/data/draft-1.json", import.meta.url);
  const stored = readFileSync(file, "utf8").replace(sound, damaged);
  vi.stubGlobal("localStorage", { getItem: () => stored });
  expect(new DraftStorage().find("a")).toMatchObject({ draft: null, stored });
});
