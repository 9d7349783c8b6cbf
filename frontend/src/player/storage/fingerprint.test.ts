import { expect, test } from "vitest";
import { POND } from "../../testing/fortresses";
import { fingerprintOf } from "./fingerprint";

test("a fortress of version 1 keeps the fingerprint under which its marks were stored", () => {
  expect(fingerprintOf(POND)).toBe("c383508250f0e0e41188a435");
});
