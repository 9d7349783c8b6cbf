import { expect, test, vi } from "vitest";
import { modelServer } from "./testing/modelServer";
import { Schedule } from "./testing/schedule";

test("random schedules lose no saved version, and make no needless copy", async () => {
  vi.useFakeTimers({ toFake: ["Date"] }); // drafts are sorted by time, and a seed must repeat
  const tally = {};
  const faults = [];
  for (let seed = 0; seed < Number(process.env.SCHEDULES ?? 200); seed++) {
    const found = await new Schedule(seed, modelServer(), "ada", tally).run(250);
    if (found.length) faults.push(`${seed}: ${found.slice(0, 2)}`);
  }
  expect(faults).toEqual([]);
  for (const kind of ["conflict copy", "not deleted", "deleted while open"])
    expect(tally[kind], kind).toBeGreaterThan(0);
});
