import { expect, test } from "vitest";
import { movesToKeep } from "./wayBack";

test("the last position that can be won is found, with few searches", async () => {
  for (let last = -1; last < 100; last++) {
    let searches = 0;
    const kept = await movesToKeep(100, async (moves) => {
      searches++;
      return { verdict: moves <= last ? "winnable" : "unwinnable" };
    });
    expect(kept).toBe(last < 0 ? null : last);
    expect(searches).toBeLessThanOrEqual(last === 99 ? 1 : 13);
  }
});
