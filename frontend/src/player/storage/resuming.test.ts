import { afterEach, expect, test, vi } from "vitest";
import { Program } from "../../engine/program";
import { entity, room } from "../../testing/fortresses";
import { digestOf } from "../../ui/digest";
import { Playback } from "../playback/playback";
import { fingerprintOf } from "./fingerprint";
import { resume } from "./resuming";

const ONE_CRATE = room(
  ["@.*..X", "..#..."],
  [entity("@", "play_push *"), { ...entity("*", "idle"), solid: true }, entity("X", "idle")],
  { seed: "7", win: [{ kind: "all", target: "*", on: "X", n: null }] },
);
const RUN = { replay: "seed=7&keys=DR&tick=2&replay=1", tick: 2, paused: true, borrowed: [] };
const STORED = {
  version: 1,
  link: "",
  ended: false,
  chosenSeed: null,
  runs: [RUN],
};

function tickAfterOneMove(stored: object, fortress = ONE_CRATE): number {
  const game = digestOf(`${fingerprintOf(ONE_CRATE)}7`);
  const items = { [`fortress.runs./play.${game}`]: JSON.stringify(stored) };
  vi.stubGlobal("sessionStorage", { getItem: (key: string) => items[key] });
  vi.stubGlobal("location", { pathname: "/play" });
  vi.stubGlobal("history", { state: null, replaceState: () => {} });
  vi.stubGlobal("performance", { now: () => 0 });
  const playback = new Playback(new Program(fortress));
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
  [{ name: "Renamed" }, 3],
  [{ seed: "8" }, 1],
  [{ wrap: true }, 1],
  [{ instances: ONE_CRATE.instances.slice(0, 2) }, 1],
])("after an update of %j, the next tick is %i", (change, tick) => {
  expect(tickAfterOneMove(STORED, { ...ONE_CRATE, ...change })).toBe(tick);
});

test.each([{ version: 2 }, { runs: [{ ...RUN, replay: "seed=7&keys=X" }] }, { runs: [null] }])(
  "a run stored with %j gives way to a new one",
  (change) => {
    expect(tickAfterOneMove({ ...STORED, ...change })).toBe(1);
  },
);
