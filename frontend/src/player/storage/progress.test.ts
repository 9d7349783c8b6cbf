import { afterEach, expect, test, vi } from "vitest";
import { cycling, room } from "../../testing/fortresses";
import { fingerprintOf } from "./fingerprint";
import { Progress } from "./progress";

const LEVEL = { ...room(["..@.."], []), name: "", notes: "" };
const GAME = room(["@."], [cycling("@", "play_move")], { version: 2, more_levels: [LEVEL, LEVEL] });

function stubStorage(items = new Map<string, string>()) {
  vi.stubGlobal("localStorage", { getItem: items.get.bind(items), setItem: items.set.bind(items) });
  return items;
}

afterEach(() => vi.unstubAllGlobals());

test("two tabs lose none of each other's wins, and a new name loses none", () => {
  stubStorage();
  const [one, other] = [new Progress(GAME), new Progress(GAME)];
  one.addWin(1);
  other.addWin(3);
  const later = new Progress({ ...GAME, name: "Renamed", hints: false, tags: ["maze"] });
  expect([later.wonCount, later.firstUnwon]).toEqual([2, 2]);
  later.addWin(2);
  expect(later.firstUnwon).toBeNull();
});

test("a draft's wins are not stored", () => {
  const items = stubStorage();
  const progress = new Progress(GAME, { lasting: false });
  progress.addWin(1);
  expect([progress.hasWon(1), items.size]).toEqual([true, 0]);
});

/** Of a published game with a level for each letter, which stands for its fingerprint. */
function progressIn(letters: string, id = "pond"): Progress {
  return new Progress(GAME, { id, levels: [...letters] });
}

test.each([
  ["the same", "abcde", [1, 2, 3], 4],
  ["a won level changed", "axcde", [1, 3], 4],
  ["a level put in front", "xabcde", [2, 3, 4], 5],
  ["the next level changed", "abcxe", [1, 2, 3], 4],
  ["a won level removed", "acde", [1, 2], 3],
  ["the last levels removed", "axc", [1, 3], 2],
  ["other rules", "vwxyz", [], 4],
])("after an update with %s, wins and the place are kept", (_, updated, won, next) => {
  stubStorage();
  const before = progressIn("abcde");
  for (const level of [1, 2, 3]) before.addWin(level);
  const after = progressIn(updated);
  const levels = Array.from({ length: after.levelCount }, (_, place) => place + 1);
  expect([levels.filter((level) => after.hasWon(level)), after.nextLevel]).toEqual([won, next]);
  expect(progressIn(updated, "remix").wonCount).toBe(0);
});

test("a player goes on forwards after an update, and comes back to a changed level at the end", () => {
  stubStorage();
  const before = progressIn("abcd");
  for (const level of [1, 2]) before.addWin(level);
  const places = [3, 4].map((level) => {
    progressIn("xbcd").addWin(level);
    return progressIn("xbcd").nextLevel;
  });
  expect(places).toEqual([4, 1]);
});

test.each([
  '{"version": 1, "won": [2, null, "x"], "level": "2", "key": 7}',
  '{"version": 1, "won": 3, "level": 90}',
  "{",
])("%s is passed over", (stored) => {
  stubStorage(new Map([[`fortress.progress.${fingerprintOf(GAME)}`, stored]]));
  const progress = new Progress(GAME);
  expect([progress.wonCount, progress.nextLevel]).toEqual([0, 1]);
});
