import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ApiError } from "../api/client";
import type { Shot } from "../api/lab";
import { type AnyPicture, type AnyRun, NOT_A_RUN, Reel } from "./reel";

const USUAL: AnyRun = { seed: "1", settings: { selection: true } };
const MOST_STEPS = 1000;

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** A reel that is playing its first stretch, from a server that answers only when it is told to. */
async function playing() {
  const shots: Shot<AnyRun>[] = [];
  let settle = (_failure?: Error) => {};
  const film = (shot: Shot<AnyRun>) => ({
    async run() {
      shots.push(shot);
      const failure = await new Promise<Error | undefined>((resolve) => (settle = resolve));
      if (failure) throw failure;
      const steps = Array.from({ length: shot.frames }, (_, n) => shot.step + n * shot.every);
      const frames = steps
        .filter((step) => step <= MOST_STEPS)
        .map((step) => ({ step, watched: shot.watch }));
      return { frames, charts: [{ title: shot.run.seed, steps, lines: {} }] };
    },
  });
  async function answer(failure?: Error) {
    settle(failure);
    await vi.advanceTimersByTimeAsync(0);
  }
  const reel = new Reel<AnyRun, AnyPicture>({ film }, USUAL, MOST_STEPS, false);
  reel.start();
  await answer();
  return { reel, shots, answer };
}

function play(reel: Reel<AnyRun, AnyPicture>, seconds: number) {
  for (let frame = 0; frame < 10 * seconds; frame++) reel.advance(100);
}

test("a stalled request shows as a wait, then as slow, and a retry goes on from there", async () => {
  const { reel, shots, answer } = await playing();
  play(reel, 4);
  expect([shots.length, reel.starved]).toEqual([2, false]);
  const revision = reel.getRevision();
  play(reel, 2);
  expect([reel.step, reel.starved, reel.slow]).toEqual([148, true, false]);
  expect(reel.getRevision()).toBeGreaterThan(revision);
  await vi.advanceTimersByTimeAsync(10_000);
  expect(reel.slow).toBe(true);
  reel.retry();
  await answer();
  play(reel, 1);
  expect([shots[2]?.step, reel.step, reel.starved, reel.slow]).toEqual([150, 178, false, false]);
});

test("a passing failure is tried again by itself, and any other only when asked", async () => {
  const { reel, shots, answer } = await playing();
  reel.goTo(500);
  await answer(new ApiError("Busy.", true));
  await vi.advanceTimersByTimeAsync(5000);
  await answer(new ApiError("Refused.", false));
  await vi.advanceTimersByTimeAsync(60_000);
  expect([shots.length, reel.failure]).toEqual([3, { message: "Refused." }]);
  reel.retry();
  await answer();
  expect([reel.picture?.step, reel.failure]).toEqual([500, null]);
});

test("only a run that the server finds invalid is a bad link", async () => {
  const { reel, answer } = await playing();
  reel.open({ run: { ...USUAL, seed: "2" }, step: 5, watch: null });
  await answer(new ApiError("Refused.", false, 403));
  expect([reel.run.seed, reel.failure]).toEqual(["2", { message: "Refused." }]);
  reel.retry();
  await answer(new ApiError("run.changes: Input should be a valid tuple", false, 422));
  expect([reel.run, reel.failure]).toEqual([USUAL, { message: NOT_A_RUN, badLink: true }]);
});

test("edits are in the run at once, make one request, and drop the dashed run", async () => {
  const { reel, shots, answer } = await playing();
  play(reel, 1);
  reel.switchSelection(false);
  await answer();
  expect(reel.compared).toHaveLength(1);
  for (const seed of ["a", "b"]) {
    reel.amend({ ...reel.run, seed });
    play(reel, 1);
  }
  expect([reel.run.seed, reel.compared, shots.length]).toEqual(["b", [], 2]);
  await vi.advanceTimersByTimeAsync(1000);
  expect(shots.slice(2)).toMatchObject([{ run: { seed: "b" }, step: 30 }]);
});

test("watching no one needs no request", async () => {
  const { reel, shots, answer } = await playing();
  reel.pick(3);
  await answer();
  expect(reel.picture?.watched).toBe(3);
  reel.pick(null);
  play(reel, 1);
  expect([reel.picture, shots.length]).toEqual([{ step: 30, watched: null }, 2]);
});

test("at any speed a run ends at its very last step", async () => {
  const { reel, answer } = await playing();
  reel.setSpeed(750);
  reel.goTo(MOST_STEPS - 20);
  await answer();
  expect(reel.ended).toBe(false);
  play(reel, 1);
  await answer();
  play(reel, 1);
  expect([reel.step, reel.ended, reel.paused]).toEqual([MOST_STEPS, true, true]);
});
