import { expect, test } from "vitest";
import { POND } from "../../testing/fortresses";
import { fortressIn, fragmentFor } from "./link";

const NAMED = { ...POND, name: `ü 猫 🐺 مرحبا "'</script>` };

test("a link gives back its fortress, also with a sentence's full stop on it", async () => {
  const fragment = await fragmentFor(NAMED);
  expect([await fortressIn(fragment), await fortressIn(`${fragment}).`)]).toEqual([NAMED, NAMED]);
});

test("a link of version 1 opens", async () => {
  expect(
    await fortressIn(
      "#1.eJwljc0KwjAQhN9lc61Sr70J3kQFr1JCrCusJJuSrPUgvrvT9rJ888POlyYuVbJSt2tIQ2Lq6MijEVQ2rpDAyvwAeX_dnw-Xk_fwyjsucdYoyjBEw2AysY-SxPCwbRt6ZgXSi-1egmjdpKwZ5TEUXhLwRzB_6xuKufJKyMRk_j-rFEYAOefQdtvlgvt5s1rQYS3-_gXxPuM",
    ),
  ).toMatchObject({ name: "Kept", map: ["###", "#.#", "###"] });
});

test("a link that is cut anywhere says so", async () => {
  const fragment = await fragmentFor(POND);
  for (let length = 3; length < fragment.length; length++) {
    await expect(fortressIn(fragment.slice(0, length))).rejects.toThrow("cut off");
  }
});

test.each([
  ["not hold a valid fortress", { ...POND, entities: [] }],
  ["not hold a valid fortress", { ...POND, map: 7 }],
  ["not hold a valid fortress", null],
  ["the limit is 4 MiB", { ...POND, notes: " ".repeat(5 * 2 ** 20) }],
])("a link that holds something else is refused: %s", async (message, content) => {
  await expect(fortressIn(await fragmentFor(content))).rejects.toThrow(message);
});

test("a link that lacks fields with defaults opens", async () => {
  const { map, entities } = POND;
  const bare = {
    map,
    entities: entities.map(({ glyph }) => ({ glyph, nodes: [{ action: "idle" }] })),
  };
  const opened = await fortressIn(await fragmentFor(bare as never));
  expect(opened).toMatchObject({ version: 1, inactive_limit: 100, win: [], instances: [] });
  expect(opened.entities[0]?.nodes).toEqual([{ action: "idle", target: null, position: null }]);
});

test("a link from a newer release says so", async () => {
  await expect(fortressIn("#2.abc")).rejects.toThrow("newer release");
  const grown = await fragmentFor({ ...POND, version: 99, weather: "rain" } as never);
  await expect(fortressIn(grown)).rejects.toThrow("newer release");
});
