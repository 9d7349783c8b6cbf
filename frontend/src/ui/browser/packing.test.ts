import { expect, test } from "vitest";
import { pack, unpack } from "./packing";

test("every link ends in a letter or digit, and gives back its value", async () => {
  for (let n = 0; n < 400; n++) {
    const value = { n, padding: "x".repeat(n % 7) };
    const fragment = await pack(1, value);
    expect(fragment).toMatch(/[a-z\d]$/i);
    expect(await unpack(1, fragment)).toEqual(value);
  }
});

test.each([".", ").", "...!?", ":", "'", "%22", "%E2%80%9D", "%E3%80%82", "**", "_", "--", "_."])(
  "a link opens with %j stuck to it",
  async (marks) => {
    expect(await unpack(1, (await pack(1, "kept")) + marks)).toBe("kept");
  },
);

test.each([
  ["#1.eJxTKirNUzA0MDZQAgAPmgJ-", "run 1030"],
  ["#1.eJxTKirNUzA0MDFQAgAPnQJ_", "run 1040"],
])("a link of version 1 that ends in a mark opens: %s", async (fragment, value) => {
  expect([await unpack(1, fragment), await unpack(1, `${fragment}.`)]).toEqual([value, value]);
});
