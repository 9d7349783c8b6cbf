import { afterEach, expect, test, vi } from "vitest";
import { cycling, room } from "../../testing/fortresses";
import { Classroom } from "./classroom";

function played(keys: string) {
  const classroom = Classroom.of(room(["@......."], [cycling("@", "play_move")]), 0);
  for (const key of keys) classroom.playback.press(key);
  return classroom;
}

const inputsOf = ({ runs }: Classroom) => runs.map(({ inputs }) => inputs);

test("moves that were undone are not taught", () => {
  const classroom = played("RRLRRL");
  for (let times = 0; times < 4; times++) classroom.playback.undo();
  expect(inputsOf(classroom)).toEqual(["RR"]);
  expect(classroom.keys).toBe(2);
  classroom.playback.press("D");
  expect(inputsOf(classroom)).toEqual(["RRD"]);
});

test("nor do they come back once another run is begun", () => {
  const classroom = played("RRLR");
  classroom.playback.undo();
  classroom.playback.reset();
  classroom.playback.press("D");
  expect(inputsOf(classroom)).toEqual(["D", "RRL"]);
});

test("a run that was wholly undone is no run", () => {
  const classroom = played("R");
  classroom.playback.undo();
  expect(classroom.runs).toEqual([]);
});

test("autopilot's moves are replayed, but are no keys", () => {
  const classroom = played("RAAL");
  expect(inputsOf(classroom)).toEqual(["RAAL"]);
  expect(classroom.keys).toBe(2);
});

test("forgetting leaves no run, and the next is counted once", () => {
  const classroom = played("RR");
  classroom.forget();
  expect(classroom.runs).toEqual([]);
  classroom.playback.press("R");
  expect(inputsOf(classroom)).toEqual(["R"]);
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
  expect(Classroom.of(room(["@..#"], [cycling("@", "play_move")]), 0).runs).toEqual([]);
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
