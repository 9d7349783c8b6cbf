import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { Program } from "../../engine/program";
import { newRun } from "../../engine/run";
import { entity, room } from "../../testing/fortresses";
import { EventLog, LOG_LENGTH } from "./eventLog";
import { passes, sentenceOf } from "./events";
import { Timeline } from "./timeline";

// The log gives up after a time, which a busy machine would reach.
vi.spyOn(performance, "now").mockReturnValue(0);

const TICKS = 3000;
/** A crowd, so that it fills many segments, in which a few things happen only rarely. */
const MEADOW = new Program(
  room(
    [...Array(8).fill("s.s.s.s.s.s.s.s."), "e..............."],
    [
      entity("s", "move"),
      entity("e", "idle", "add m", "0-1: step 400", "1-0: none"),
      entity("m", "move", "die", "0-1: after 30"),
    ],
  ),
);

function recorded(mostBytes?: number) {
  const timeline = new Timeline(MEADOW, newRun("5"), { mostBytes });
  const now = timeline.at(0);
  const frames = [now.simulation.frame()];
  const events = [];
  while (now.tick < TICKS && now.step(timeline.run)) {
    timeline.record(now);
    frames.push(now.simulation.frame());
    events.push(...now.state.events.map((event) => ({ tick: now.tick, event })));
  }
  return { timeline, frames, events };
}

const roomy = recorded();
const cramped = recorded(60_000);
const segments = ({ timeline, frames }) =>
  new Set(frames.map(({ tick }) => timeline.segmentAt(tick))).size;

test("short of memory, it keeps fewer copies", () => {
  expect(segments(roomy)).toBeGreaterThan(20);
  expect(segments(cramped)).toBeLessThan(4);
});

test.each([roomy, cramped])("any tick comes back as it was, with its population", (run) => {
  const property = fc.property(fc.nat(TICKS), (tick) => {
    const { instances } = run.frames[tick];
    expect(run.timeline.at(tick).simulation.frame()).toEqual(run.frames[tick]);
    expect(run.timeline.history.counts.get("m").at(tick)).toBe(
      instances.filter(({ glyph }) => glyph === "m").length,
    );
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test.each([roomy, cramped])(
  "the log at any tick is the latest of what passes its filter",
  (run) => {
    const filters = fc.record({
      glyph: fc.constantFrom(null, "s", "e", "m"),
      kind: fc.constantFrom(null, "moved", "added", "died", "took"),
    });
    const spell = ({ tick, event }) => `${tick} ${sentenceOf(event)}`;
    const property = fc.property(fc.nat(TICKS), filters, (last, filter) => {
      const log = new EventLog(run.timeline, filter, last);
      while (!log.complete) log.readBack();
      const wanted = run.events.filter(({ tick, event }) => tick <= last && passes(event, filter));
      expect(log.lines.map(spell)).toEqual(wanted.slice(-LOG_LENGTH).map(spell));
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  },
);

test("the log says what one became, and lists that under either entity", () => {
  const cast = [entity("e", "become c"), { ...entity("c", "idle"), name: "Chick" }];
  const timeline = new Timeline(new Program(room(["e"], cast, { version: 2 })), newRun("1"));
  const now = timeline.at(0);
  now.step(timeline.run);
  timeline.record(now);
  for (const glyph of ["e", "c"]) {
    const { lines } = new EventLog(timeline, { glyph, kind: null }, 1);
    expect(lines.map(({ event }) => sentenceOf(event))).toEqual(["e #1 became Chick"]);
  }
});
