import { afterEach, expect, test, vi } from "vitest";
import { Program } from "../../engine/program";
import { entity, room } from "../../testing/fortresses";
import { Playback } from "../playback/playback";
import { resume } from "./resuming";

const ONE_CRATE = room(
  ["@.*..X", "..#..."],
  [entity("@", "play_push *"), { ...entity("*", "idle"), solid: true }, entity("X", "idle")],
  { seed: "7", win: [{ kind: "all", target: "*", on: "X", n: null }] },
);
const RUN = { replay: "seed=7&keys=DR&tick=2&replay=1", tick: 2, paused: true, borrowed: [] };
const STORED = {
  version: 1,
  fortress: "d30c8fe5f48f1a36be9ee12d 7",
  link: "",
  ended: false,
  chosenSeed: null,
  runs: [RUN],
};

function tickAfterOneMove(stored: object): number {
  const items = { "fortress.runs./play": JSON.stringify(stored) };
  vi.stubGlobal("sessionStorage", { getItem: (key: string) => items[key] });
  vi.stubGlobal("location", { pathname: "/play" });
  vi.stubGlobal("history", { state: null, replaceState: () => {} });
  vi.stubGlobal("performance", { now: () => 0 });
  const playback = new Playback(new Program(ONE_CRATE));
  resume(playback, "");
  playback.transport.press(".");
  playback.transport.work(0, () => true);
  return playback.now.simulation.frame().tick;
}

afterEach(() => vi.unstubAllGlobals());

test("a run stored in version 1 resumes", () => {
  expect(tickAfterOneMove(STORED)).toBe(3);
});

test.each([
  { fortress: "another" },
  { version: 2 },
  { runs: [{ ...RUN, replay: "seed=7&keys=X" }] },
  { runs: [null] },
])("a run stored with %j gives way to a new one", (change) => {
  expect(tickAfterOneMove({ ...STORED, ...change })).toBe(1);
});
