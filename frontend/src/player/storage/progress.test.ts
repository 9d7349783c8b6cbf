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

test.each([
  ['{"version": 1, "won": [2, 2, 0, 4, "1", 1.5]}', 1],
  ['{"version": 1, "won": 3}', 0],
  ['{"version": 2, "won": [1]}', 0],
  ["{", 0],
])("of %s, %i can be believed", (stored, count) => {
  stubStorage(new Map([[`fortress.progress.${fingerprintOf(GAME)}`, stored]]));
  expect(new Progress(GAME).wonCount).toBe(count);
});
