import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ApiError } from "../../api/http";
import type { FrameRequest } from "../../api/lab";
import { FrameBuffer, NOT_A_RUN } from "./frameBuffer";
import type { AnyPicture, AnyRun } from "./types";

const USUAL: AnyRun = { seed: "1", settings: { selection: true } };
const MOST_STEPS = 1000;

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** A buffer that is playing its first stretch, from a server that answers only when it is told to. */
async function playing() {
  const shots: FrameRequest<AnyRun>[] = [];
  let settle = (_failure?: Error) => {};
  const fetchFrames = (request: FrameRequest<AnyRun>) => ({
    async run() {
      shots.push(request);
      const failure = await new Promise<Error | undefined>((resolve) => {
        settle = resolve;
      });
      if (failure) throw failure;
      const steps = Array.from(
        { length: request.frames },
        (_, n) => request.step + n * request.every,
      );
      const frames = steps
        .filter((step) => step <= MOST_STEPS)
        .map((step) => ({ step, watched: request.watch }));
      return { frames, charts: [{ title: request.run.seed, steps, lines: {} }] };
    },
  });
  async function answer(failure?: Error) {
    settle(failure);
    await vi.advanceTimersByTimeAsync(0);
  }
  const buffer = new FrameBuffer<AnyRun, AnyPicture>({ fetchFrames }, USUAL, MOST_STEPS, false);
  buffer.start();
  await answer();
  return { buffer, shots, answer };
}

function play(buffer: FrameBuffer<AnyRun, AnyPicture>, seconds: number) {
  for (let frame = 0; frame < 10 * seconds; frame++) buffer.advance(100);
}

test("a stalled request shows as a wait, then as slow, and a retry goes on from there", async () => {
  const { buffer, shots, answer } = await playing();
  play(buffer, 4);
  expect([shots.length, buffer.starved]).toEqual([2, false]);
  const revision = buffer.changes.getRevision();
  play(buffer, 2);
  expect([buffer.step, buffer.starved, buffer.slow]).toEqual([148, true, false]);
  expect(buffer.changes.getRevision()).toBeGreaterThan(revision);
  await vi.advanceTimersByTimeAsync(10_000);
  expect(buffer.slow).toBe(true);
  buffer.retry();
  await answer();
  play(buffer, 1);
  expect([shots[2]?.step, buffer.step, buffer.starved, buffer.slow]).toEqual([
    150,
    178,
    false,
    false,
  ]);
});

test("a passing failure is tried again by itself, and any other only when asked", async () => {
  const { buffer, shots, answer } = await playing();
  buffer.goTo(500);
  await answer(new ApiError("Busy.", true));
  await vi.advanceTimersByTimeAsync(5000);
  await answer(new ApiError("Refused.", false));
  await vi.advanceTimersByTimeAsync(60_000);
  expect([shots.length, buffer.failure]).toEqual([3, { message: "Refused." }]);
  buffer.retry();
  await answer();
  expect([buffer.picture?.step, buffer.failure]).toEqual([500, null]);
});

test("only a run that the server finds invalid is a bad link", async () => {
  const { buffer, answer } = await playing();
  buffer.open({ run: { ...USUAL, seed: "2" }, step: 5, watch: null });
  await answer(new ApiError("Refused.", false, 403));
  expect([buffer.run.seed, buffer.failure]).toEqual(["2", { message: "Refused." }]);
  buffer.retry();
  await answer(new ApiError("run.changes: Input should be a valid tuple", false, 422));
  expect([buffer.run, buffer.failure]).toEqual([USUAL, { message: NOT_A_RUN, badLink: true }]);
});

test("edits are in the run at once, make one request, and drop the dashed run", async () => {
  const { buffer, shots, answer } = await playing();
  play(buffer, 1);
  buffer.switchSelection(false);
  await answer();
  expect(buffer.compared).toHaveLength(1);
  for (const seed of ["a", "b"]) {
    buffer.amend({ ...buffer.run, seed });
    play(buffer, 1);
  }
  expect([buffer.run.seed, buffer.compared, shots.length]).toEqual(["b", [], 2]);
  await vi.advanceTimersByTimeAsync(1000);
  expect(shots.slice(2)).toMatchObject([{ run: { seed: "b" }, step: 30 }]);
});

test("watching no one needs no request", async () => {
  const { buffer, shots, answer } = await playing();
  buffer.pick(3);
  await answer();
  expect(buffer.picture?.watched).toBe(3);
  buffer.pick(null);
  play(buffer, 1);
  expect([buffer.picture, shots.length]).toEqual([{ step: 30, watched: null }, 2]);
});

test("at any speed a run ends at its very last step", async () => {
  const { buffer, answer } = await playing();
  buffer.setSpeed(750);
  buffer.goTo(MOST_STEPS - 20);
  await answer();
  expect(buffer.ended).toBe(false);
  play(buffer, 1);
  await answer();
  play(buffer, 1);
  expect([buffer.step, buffer.ended, buffer.paused]).toEqual([MOST_STEPS, true, true]);
});
