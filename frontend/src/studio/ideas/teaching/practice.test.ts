import { afterEach, expect, test, vi } from "vitest";
import { keysText } from "../../../engine/run";
import { cycling, room } from "../../../testing/fortresses";
import { Practice } from "./practice";

function played(keys: string) {
  const practice = Practice.of(room(["@......."], [cycling("@", "play_move")]), 0);
  for (const key of keys) practice.playback.transport.press(key);
  return practice;
}

const inputsOf = ({ runs }: Practice) => runs.map(keysText);

test("moves that were undone are not taught", () => {
  const practice = played("RRLRRL");
  for (let times = 0; times < 4; times++) practice.playback.transport.undo();
  expect(inputsOf(practice)).toEqual(["RR"]);
  expect(practice.keys).toBe(2);
  practice.playback.transport.press("D");
  expect(inputsOf(practice)).toEqual(["RRD"]);
});

test("nor do they come back once another run is begun", () => {
  const practice = played("RRLR");
  practice.playback.transport.undo();
  practice.playback.reset();
  practice.playback.transport.press("D");
  expect(inputsOf(practice)).toEqual(["D", "RRL"]);
});

test("a run that was wholly undone is no run", () => {
  const practice = played("R");
  practice.playback.transport.undo();
  expect(practice.runs).toEqual([]);
});

test("autopilot's moves are replayed, but are no keys", () => {
  const practice = played("RAAL");
  expect(inputsOf(practice)).toEqual(["RAAL"]);
  expect(practice.keys).toBe(2);
});

test("forgetting leaves no run, and the next is counted once", () => {
  const practice = played("RR");
  practice.forget();
  expect(practice.runs).toEqual([]);
  practice.playback.transport.press("R");
  expect(inputsOf(practice)).toEqual(["R"]);
});

test("while another entity is played, a player does what it would on a skip", () => {
  const key = (place: string, negated: boolean) => ({
    condition: "key",
    target: null,
    n: null,
    place,
    negated,
  });
  const go = (place: string) => [{ action: "move", target: null, place }];
  const whenever = [
    // biome-ignore lint/suspicious/noThenProperty: the JSON form names it so
    { parts: [key("right", false)], then: go("right") },
    // biome-ignore lint/suspicious/noThenProperty: the JSON form names it so
    { parts: [key("any", true)], then: go("down") },
  ];
  const cast = [{ ...cycling("@", "play_move"), whenever }, cycling("d", "idle")];
  const { playback } = Practice.of(room(["@..d.", "....."], cast, { version: 2 }), 1);
  playback.transport.press("R");
  const cells = playback.state.instances.map(({ x, y }) => `${x},${y}`);
  expect(cells).toEqual(["1,2", "5,1"]);
});

function stubStorage() {
  const items = new Map<string, string>();
  vi.stubGlobal("sessionStorage", {
    getItem: items.get.bind(items),
    setItem: items.set.bind(items),
  });
  return items;
}

afterEach(() => void vi.unstubAllGlobals());

test("runs come back for the same game, until they are forgotten", () => {
  stubStorage();
  played("RR");
  const again = played("L");
  expect(inputsOf(again)).toEqual(["L", "RR"]);
  expect(Practice.of(room(["@..#"], [cycling("@", "play_move")]), 0).runs).toEqual([]);
  played("").forget();
  expect(played("").runs).toEqual([]);
});

test("damaged runs are passed over", () => {
  const items = stubStorage();
  played("RR");
  const runs = [null, { seed: "1", inputs: "?" }, { seed: "1", inputs: "D" }];
  for (const key of items.keys()) items.set(key, JSON.stringify({ version: 1, 0: runs }));
  expect(inputsOf(played(""))).toEqual(["D"]);
});
