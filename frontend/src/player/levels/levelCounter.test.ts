import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { countAttempt } from "../../api/client";
import { Program } from "../../engine/program";
import type { Key } from "../../engine/run";
import { entity, room } from "../../testing/fortresses";
import { followLink } from "../playback/links";
import { Playback } from "../playback/playback";
import { LevelCounter } from "./levelCounter";

vi.mock("../../api/client");

/** Won by RRR. */
const GAME = room(["@..X"], [entity("@", "play_move"), entity("X", "idle")], {
  win: [{ kind: "all", target: "@", on: "X", n: null }],
});
const sending = vi.mocked(countAttempt);

beforeEach(() => {
  const items = new Map<string, string>();
  vi.stubGlobal("localStorage", { getItem: items.get.bind(items), setItem: items.set.bind(items) });
  vi.useFakeTimers();
  sending.mockReset().mockResolvedValue({ counts: true });
});

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

/** One visit, and what the site was told in it. */
async function visit(steps: (string | ((playback: Playback) => void))[], fingerprint = "first") {
  const playback = new Playback(new Program(GAME));
  const counter = new LevelCounter({ id: "pond", revision: 1, levels: [fingerprint] });
  playback.changes.subscribe(() => counter.note(playback));
  sending.mockClear();
  for (const step of steps) {
    if (typeof step === "string") for (const key of step) playback.transport.press(key as Key);
    else step(playback);
    playback.transport.work(9, () => true);
    await vi.runAllTimersAsync();
  }
  return sending.mock.calls.map(([, { began, won }]) => `${began ? "b" : ""}${won ? "w" : ""}`);
}

const reset = (playback: Playback) => playback.reset();
const link = (keys: string) => (playback: Playback) =>
  followLink(playback, `#seed=1&keys=${keys}&tick=${keys.length}&replay=1`);
const solver = (keys: string) => (playback: Playback) =>
  playback.transport.perform([...keys] as Key[]);

test.each([
  ["opening it", [""], []],
  ["a key", ["R", "L", reset, "R"], ["b"]],
  ["a quick win, twice", ["RRR", reset, "RRR"], ["bw"]],
  ["a slow win", ["R", "RR"], ["b", "w"]],
  ["a replay", [link("RRR")], []],
  ["finishing a replay", [link("RR"), "R"], []],
  ["playing after a replay", [link("RRR"), reset, "RRR"], ["bw"]],
  ["the solver's win", [solver("RRR")], []],
  ["finishing the solver's win", [solver("RR"), "R"], ["b"]],
])("%s", async (_, steps, told) => {
  expect(await visit(steps)).toEqual(told);
});

test("a browser counts once over all its visits, and afresh for a changed level", async () => {
  const visits = [await visit(["R"]), await visit(["RRR"]), await visit(["RRR"])];
  expect([...visits, await visit(["RRR"], "second")]).toEqual([["b"], ["w"], [], ["bw"]]);
});

test("what the site did not count is told again", async () => {
  sending.mockRejectedValueOnce(new Error("away"));
  expect(await visit(["R", "RR"])).toEqual(["b", "bw"]);
});
