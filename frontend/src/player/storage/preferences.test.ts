import { afterEach, expect, test, vi } from "vitest";

const USUAL = { speed: 6, font: null, size: null };

/** They are read as their module loads. */
async function preferencesFrom(stored: string) {
  const items = { "fortress.player": stored };
  vi.stubGlobal("localStorage", { getItem: (key: string) => items[key] });
  vi.resetModules();
  const { usePreferences } = await import("./preferences");
  return usePreferences.getState();
}

afterEach(() => vi.unstubAllGlobals());

test("a stored preference is taken up", async () => {
  expect(await preferencesFrom('{"version": 1, "speed": 20}')).toEqual({ ...USUAL, speed: 20 });
});

test.each(["{", "null", '{"version": 1, "speed": -3, "font": 7}'])(
  "damaged preferences, %s, are passed over",
  async (stored) => {
    expect(await preferencesFrom(stored)).toEqual(USUAL);
  },
);
