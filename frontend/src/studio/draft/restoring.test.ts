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
