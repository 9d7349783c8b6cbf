import { expect, test } from "vitest";
import { Program } from "../../engine/program";
import { cycling, room } from "../../testing/fortresses";
import { Playback } from "./playback";

function game() {
  const fortress = room(["@........"], [cycling("@", "play_move")], { version: 2, realtime: 5 });
  const playback = new Playback(new Program(fortress));
  const run = (ticks: number) => {
    playback.transport.work(ticks, () => true);
    return playback.run.keys.join("");
  };
  return { playback, transport: playback.transport, run };
}

test("it waits for the first key, and then takes no key as skip", () => {
  const { transport, run } = game();
  expect(run(3)).toBe("");
  transport.press("R");
  expect(run(0)).toBe("");
  expect(run(3)).toBe("R..");
});

test("taps between two ticks take a tick each", () => {
  const { transport, run } = game();
  for (const key of ["R", "U", "X"] as const) transport.press(key);
  expect(run(4)).toBe("RUX.");
});

test("a pause drops the keys that wait, and Start goes on without one", () => {
  const { transport, run } = game();
  transport.press("R");
  transport.toggle();
  expect(run(2)).toBe("");
  transport.toggle();
  expect(run(2)).toBe("..");
});

test("a key after going back branches, and a reset waits again", () => {
  const { playback, transport, run } = game();
  transport.press("R");
  run(4);
  transport.seek(1);
  transport.press("L");
  expect(run(2)).toBe("RL.");
  expect(playback.earlier.runs[0].run.keys.join("")).toBe("R...");
  playback.reset();
  expect(run(2)).toBe("");
});

test("the newest held key repeats, after any tap, and takes turns with the action key", () => {
  const { transport, run } = game();
  transport.press("U");
  transport.held.add("right", "R");
  transport.held.add("left", "L");
  expect(run(3)).toBe("ULL");
  transport.held.release("left");
  transport.held.add("action", "X");
  expect(run(4).slice(3)).toMatch(/^(RXRX|XRXR)$/);
  transport.held.clear();
  expect(run(1).slice(7)).toBe(".");
});
