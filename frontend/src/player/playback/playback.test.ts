import fc from "fast-check";
import { expect, test } from "vitest";
import { Program } from "../../engine/program";
import { keysText } from "../../engine/run";
import { Simulation } from "../../engine/simulation";
import { corridor, cycling, entity, HUNT, room } from "../../testing/fortresses";
import { atNode } from "../debugging/breakpoints";
import { spellReplay } from "../timeline/replay";
import { followLink, replayOf } from "./links";
import { Playback } from "./playback";
import { MOST_HURRIED_TICKS } from "./transport";

const limping = (rests: number) =>
  corridor("@.....", [cycling("@", "play_move", ...Array(rests).fill("idle"))]);
const always = () => true;
const keys = fc.constantFrom("U", "D", "L", "R", ".");

function place({ state }: Playback) {
  return { tick: state.tick, x: state.instances[0]?.x };
}

function pressing(playback, text) {
  for (const key of text) playback.transport.press(key);
  return playback;
}

/** By the bare engine, which knows nothing of going back. */
function straightRun({ program, run, now }: Playback) {
  const simulation = Simulation.start(program, run);
  const left = [...run.keys];
  while (simulation.state.tick < now.tick) {
    const key = simulation.needsKey ? left.shift() : null;
    simulation.step(key === "A" ? null : key);
  }
  return simulation.frame();
}

test.each([
  [null, null, 1, "Paused: energy went from 5 to 3."],
  [null, 0, 3, "Paused: energy went from 1 to -1."],
  ["a", 1, 2, "Paused: a #1's energy went from 3 to 1."],
  ["a", -2, 4, "Paused: a #1's energy went from -1 to -3."],
])("a breakpoint on the energy of %s, at %s, pauses", (glyph, value, tick, notice) => {
  const numbers = [{ name: "energy", start: 5, least: null, most: null }];
  // It dies in the tick of its last change.
  const tiring = entity("a", "idle", "die", "0-1: after 3");
  const tire = { action: "change", target: null, number: "energy", value: -2 };
  const dying = { ...tiring.nodes[1], ...tire, more: [{ action: "die", target: null }] };
  const cast = [{ ...tiring, nodes: [{ ...tiring.nodes[0], ...tire }, dying] }];
  const fortress = glyph
    ? room(["a."], [{ ...cast[0], numbers }], { version: 2 })
    : room(["a."], cast, { version: 2, numbers });
  const playback = new Playback(new Program(fortress));
  playback.inspector.setBreakpoint({ on: "number", glyph, name: "energy", value }, true);
  playback.transport.work(9, always);
  expect([playback.now.tick, playback.transport.notice]).toEqual([tick, notice]);
  expect(playback.now.ended).toBe(tick === 4);
});

test("the clock runs the ticks that take no key, and waits at those that do", () => {
  const playback = pressing(new Playback(limping(2)), "R");
  playback.transport.work(9, always);
  expect([place(playback), playback.transport.busy]).toEqual([{ tick: 3, x: 2 }, false]);
});

test("quick taps each count once", () => {
  const playback = pressing(new Playback(limping(2)), "RRR");
  expect([place(playback), keysText(playback.run)]).toEqual([{ tick: 7, x: 4 }, "RRR"]);
});

test("a key that nothing will soon take changes nothing", () => {
  const playback = pressing(new Playback(limping(MOST_HURRIED_TICKS + 1)), "RR");
  expect(place(playback)).toEqual({ tick: 1, x: 2 });
});

test("an edit keeps a random seed, and a reset picks another", () => {
  const programOf = (row: string) => corridor(row, [cycling("a", "move")], { seed: "__RANDOM__" });
  const playback = new Playback(programOf("a.."));
  const { seed } = playback.run;
  playback.load(programOf("..a"));
  expect([playback.timeline.run.seed, place(playback).x]).toEqual([seed, 3]);
  playback.reset();
  expect(playback.timeline.run.seed).not.toBe(seed);
});

test("undo takes back a whole move, with the ticks that followed it", () => {
  const playback = pressing(new Playback(limping(2)), "RR");
  playback.transport.work(9, always);
  playback.transport.undo();
  expect([place(playback), keysText(playback.run)]).toEqual([{ tick: 3, x: 2 }, "R"]);
});

test("playing on from the past branches, and either branch can be had back", () => {
  const playback = pressing(new Playback(limping(0)), "RRRR");
  playback.transport.seek(2);
  playback.transport.press("L");
  const seen = [keysText(playback.run)];
  for (let turn = 0; turn < 2; turn++) {
    playback.open(playback.earlier.runs[0]);
    playback.transport.work(0, always);
    seen.push(keysText(playback.run));
  }
  expect(seen).toEqual(["RRL", "RRRR", "RRL"]);
});

test("after the end, Start watches the run again", () => {
  const game = corridor("@..", [cycling("@", "play_move")], { win: [{ kind: "ticks", n: 2 }] });
  const playback = pressing(new Playback(game), "RR");
  playback.transport.toggle();
  playback.transport.work(1, always);
  expect([place(playback), playback.timeline.end]).toEqual([{ tick: 1, x: 2 }, 2]);
});

test.each(["reset", "load"])("the moves outlast a %s, as the other branch", (restart) => {
  const playback = pressing(new Playback(limping(0)), "RRR");
  for (const _ of [1, 2]) restart === "load" ? playback.load(limping(0)) : playback.reset();
  playback.open(playback.earlier.runs[0]);
  playback.transport.work(0, always);
  expect(place(playback)).toEqual({ tick: 3, x: 4 });
});

const operation = fc.oneof(
  { weight: 6, arbitrary: keys.map((key) => (run) => run.transport.press(key)) },
  fc.nat(30).map((due) => (run) => run.transport.work(due, always)),
  fc.nat(60).map((tick) => (run) => run.transport.seek(tick)),
  fc.nat(5).map((one) => (run) => run.inspector.examine(run.state.instances[one] ?? null)),
  fc.boolean().map((on) => (run) => run.transport.setAutopilot(on)),
  fc.constantFrom("undo", "step", "redo", "toggle").map((name) => (run) => run.transport[name]()),
  fc.constant((run) => run.reset()),
  fc.nat(2).map((place) => (run) => run.earlier.runs[place] && run.open(run.earlier.runs[place])),
  fc.constant((run) =>
    run.inspector.setBreakpoint({ on: "event", glyph: null, kind: "chased" }, true),
  ),
);

test("whatever was done on the way, a moment is that of a straight run, and so is its link", () => {
  const property = fc.property(
    fc.array(operation, { maxLength: 80, size: "max" }),
    (operations) => {
      const playback = new Playback(new Program(HUNT));
      for (const done of operations) done(playback);
      const opened = new Playback(new Program({ ...HUNT, seed: "another" }));
      followLink(opened, `#${spellReplay(replayOf(playback))}`);
      opened.transport.work(0, always);
      expect(playback.now.simulation.frame()).toEqual(straightRun(playback));
      expect(opened.now.simulation.frame()).toEqual(straightRun(playback));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("the X-ray follows an instance through a transform, forward and back", () => {
  const cast = [entity("a", "idle", "transform b", "0-1: after 2"), entity("b", "idle")];
  const playback = new Playback(corridor("b.a", cast));
  playback.inspector.examine(playback.state.instances[1]);
  const seen = () =>
    `${playback.inspector.subject.instance.entity.definition.glyph}${playback.inspector.subject.instance.id}`;
  playback.transport.work(4, always);
  expect(seen()).toBe("b3");
  playback.transport.seek(2);
  expect(seen()).toBe("a2");
});

test("a breakpoint on a node pauses on entering it, and not on staying", () => {
  const program = corridor("a..", [entity("a", "idle", "move", "0-1: after 3", "1-0: after 2")]);
  const playback = new Playback(program);
  playback.inspector.setBreakpoint(atNode(program.entity("a"), 1), true);
  const stops = [1, 2].map(() => {
    playback.transport.work(99, always);
    const { now } = playback;
    const { notice } = playback.transport;
    playback.transport.toggle();
    return [now.tick, notice];
  });
  const notice = "Paused: a #1 is now wandering.";
  expect(stops).toEqual([
    [3, notice],
    [8, notice],
  ]);
});

test("an edit drops the breakpoints and the filter that name what is gone", () => {
  const before = corridor("ab", [cycling("a", "move", "idle"), cycling("b", "move")]);
  const playback = new Playback(before);
  const kept = atNode(before.entity("a"), 0);
  const gone = [atNode(before.entity("a"), 1), atNode(before.entity("b"), 0)];
  for (const point of [kept, ...gone]) playback.inspector.setBreakpoint(point, true);
  playback.inspector.filterLog({ glyph: "b", kind: "moved" });
  playback.load(new Program(room(["a"], [cycling("a", "move", "clone")])));
  expect([playback.inspector.breakpoints, playback.inspector.log.filter]).toEqual([
    [kept],
    { glyph: null, kind: "moved" },
  ]);
});

test("a link that reaches past the end of its run says so", () => {
  const playback = new Playback(limping(0));
  followLink(playback, "#seed=1&keys=RR&tick=9&replay=1");
  playback.transport.work(0, always);
  expect([playback.now.tick, playback.transport.notice]).toEqual([
    2,
    "These keys do not reach that tick.",
  ]);
});
