import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ApiError } from "../../api/http";
import { levelsOf } from "../../model/map";
import { firstError } from "../../model/validation";
import { HUNT } from "../../testing/fortresses";
import { addLevel, copyLevel, editLevel, levelAt, moveLevel } from "../edits/grid/levels";
import { paint } from "../edits/grid/map";
import { questionOn } from "./questions";
import { VerdictQueue } from "./verdictQueue";
import { briefly, summaryOf } from "./verdictWords";

const GAME = { ...addLevel(copyLevel(HUNT, 1), 2), version: 2 };
const keyOf = (fortress, number) => questionOn(fortress, number).key;
const solution = (verdict, more = {}) => {
  return { verdict, keys: null, shortest: false, message: "With seed 1, …", ...more };
};
const WON = solution("winnable", { keys: "RRD", shortest: true });
const LOST = solution("unwinnable");

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("a level's key follows what decides its runs, and nothing else", () => {
  const key = keyOf(GAME, 2);
  const cast = (change) => ({
    ...GAME,
    entities: GAME.entities.map((one) => ({ ...one, ...change })),
  });
  const painted = (number, ...args) =>
    editLevel(GAME, number, (level) => paint(level, [{ x: 1, y: 1 }], ...args));
  const same = [
    { ...GAME, name: "New", notes: "New", font: "vt323", realtime: 8 },
    cast({ name: "New", colour: "red" }),
    editLevel(GAME, 2, (level) => ({ ...level, name: "New" })),
    painted(1, "#", false),
  ];
  const other = [
    ...[{ seed: "2" }, { wrap: true }, { turns: "shuffled" }, { inactive_limit: 3 }].map(
      (setting) => ({ ...GAME, ...setting }),
    ),
    { ...GAME, scatter: [{ glyph: "w", count: 1 }] },
    cast({ solid: true }),
    painted(2, "#", false),
    painted(2, "@", false, "up"),
  ];
  expect(same.map((one) => keyOf(one, 2))).toEqual(same.map(() => key));
  expect(other.map((one) => keyOf(one, 2))).not.toContain(key);
  expect(keyOf(moveLevel(GAME, 2, 3), 3)).toBe(key);
});

test("a level is sent alone, but keeps its number if the rules may ask for it", () => {
  expect(levelsOf(questionOn(GAME, 3).fortress)).toEqual([levelAt(GAME, 3)]);
  const counting = { ...GAME, wrap: true, scatter: [{ glyph: "w", count: { kind: "level" } }] };
  const { fortress, level } = questionOn(counting, 3);
  expect([level, levelAt(fortress, 3), firstError(fortress)]).toEqual([
    3,
    levelAt(GAME, 3),
    undefined,
  ]);
  expect(keyOf(counting, 1)).not.toBe(keyOf(counting, 2));
});

function queueThat(answer = async (_key) => WON) {
  const asked = [];
  const queue = new VerdictQueue(({ key }) => {
    asked.push({ key, at: performance.now() });
    return answer(key);
  });
  return { queue, asked, keys: () => asked.map(({ key }) => key) };
}

test("however levels come and go, no minute has over 42 questions and none is asked twice", async () => {
  const visits = fc.array(fc.tuple(fc.nat(500), fc.nat(30), fc.nat(9000)), { minLength: 30 });
  await fc.assert(
    fc.asyncProperty(visits, async (all) => {
      const { queue, asked, keys } = queueThat();
      for (const [first, length, stay] of all) {
        const leave = queue.want(
          Array.from({ length }, (_, n) => ({ key: `${first + n}` })),
          false,
        );
        await vi.advanceTimersByTimeAsync(stay);
        leave();
      }
      expect(asked.length).toBeGreaterThan(0);
      expect(new Set(keys()).size).toBe(asked.length);
      for (const [n, { at }] of asked.slice(42).entries())
        expect(at - asked[n].at).toBeGreaterThanOrEqual(60_000);
    }),
    { seed: 7, numRuns: 20 },
  );
}, 60_000);

test("what is withdrawn is not asked, the urgent goes first, and an answer is only its own question's", async () => {
  const { queue, keys } = queueThat(async (key) => (key === "shown" ? WON : LOST));
  queue.want([{ key: "beside" }], false);
  queue.want([{ key: "half drawn" }], true)();
  queue.want([{ key: "shown" }], true);
  await vi.runAllTimersAsync();
  expect(keys()).toEqual(["shown", "beside"]);
  const answers = ["shown", "beside", "half drawn"].map((key) => queue.answerTo({ key }));
  expect(answers).toEqual([WON, LOST, null]);
});

test("a server that is away is asked again, and one that refuses is not", async () => {
  const away = new ApiError("Too many.", true, 429);
  const refusal = new ApiError("Too long.", false, 422);
  const failures = [away, null, refusal];
  const { queue, keys } = queueThat(async () => {
    const failure = failures.shift();
    return failure ? Promise.reject(failure) : WON;
  });
  queue.want([{ key: "a" }, { key: "b" }], true);
  await vi.advanceTimersByTimeAsync(5000);
  expect([keys(), queue.answerTo({ key: "a" })]).toEqual([["a"], away]);
  await vi.runAllTimersAsync();
  expect(keys()).toEqual(["a", "a", "b"]);
  expect([queue.answerTo({ key: "a" }), queue.answerTo({ key: "b" })]).toEqual([WON, refusal]);
});

test.each([
  [WON, "1", "won in 3 moves"],
  [{ ...WON, shortest: false }, "1", "won in ≤ 3 moves"],
  [LOST, "1", "cannot be won"],
  [solution("gave_up"), "1", "the solver gave up"],
  [LOST, "__RANDOM__", "cannot be won with one seed"],
  [{ ...LOST, message: "With any seed, …" }, "__RANDOM__", "cannot be won"],
])("a thumbnail claims no more than the solver does", (answer, seed, words) => {
  expect(briefly(answer, { ...GAME, seed })).toBe(words);
});

test("a summary accounts for every level", () => {
  expect(summaryOf([WON, WON, WON], GAME)).toBe("All 3 levels can be won.");
  expect(summaryOf([WON, LOST, solution("gave_up"), LOST, new Error(), null], GAME)).toBe(
    "1 of the 6 levels can be won. There is no way to win levels 2 and 4. " +
      "The solver gave up on level 3, which may still be won. " +
      "The solver did not answer for level 5. The solver has 1 level still to try…",
  );
});
