import fc from "fast-check";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { Program } from "../../engine/program";
import { Simulation } from "../../engine/simulation";
import { Wording } from "../../model/wording";
import { entity, room } from "../../testing/fortresses";
import { Subject } from "../debugging/subject";
import { Playback } from "../playback/playback";
import { Marks } from "./Marks";
import { Reasons } from "./Reasons";

const always = () => true;
const glyph = fc.constantFrom("A", "B", "C");
const aimed = (...words: string[]) =>
  fc.tuple(fc.constantFrom(...words), glyph).map((parts) => parts.join(" "));
const action = fc.oneof(
  fc.constantFrom("idle", "move", "move", "play_move", "clone", "die"),
  aimed("chase", "flee", "push", "push", "move_wall", "take", "add", "transform"),
  aimed("take", "transform"),
);
const condition = fc.oneof(
  aimed("touch", "nextTo"),
  fc.tuple(glyph, fc.nat(4)).map(([target, n]) => `within ${target} ${n}`),
  fc.constantFrom("after 2", "step 3", "chance 30", "none"),
);
const machine = fc.record({
  nodes: fc.uniqueArray(action, { minLength: 1, maxLength: 4 }),
  edges: fc.array(fc.tuple(fc.nat(3), fc.nat(3), condition), { minLength: 2, maxLength: 8 }),
  alert: fc.boolean(),
});
const row = fc.string({ unit: fc.constantFrom(...".....#ABCxy"), minLength: 5, maxLength: 5 });
/** These hatch, so that an instance can be older than its taker and still have transformed. */
const egg = (name: string, hatchling: fc.Arbitrary<string>) =>
  fc
    .tuple(hatchling, fc.integer({ min: 1, max: 3 }))
    .map(([into, n]) => entity(name, "idle", `transform ${into}`, `0-1: after ${n}`));
const parts = fc.record({
  cast: fc.tuple(machine, machine, machine),
  eggs: fc.tuple(egg("x", glyph), egg("y", fc.constant("H"))),
  hunter: glyph.map((prey) => entity("H", "move", `take ${prey}`, "0-1: after 2", "1-0: none")),
  rows: fc.tuple(fc.constantFrom("x.y.x", "xy.AB"), row, row),
});
const fortresses = (rules: string) =>
  parts.map(({ cast, eggs, hunter, rows }) => {
    const entities = cast.map(({ nodes, edges, alert }, number) => {
      const lines = edges.map(([a, b, when]) => `${a % nodes.length}-${b % nodes.length}: ${when}`);
      return { ...entity("ABC"[number], ...nodes, ...lines), alert };
    });
    return room(rows, [...entities, ...eggs, hunter], { rules });
  });

const operation = fc.oneof(
  fc.constantFrom("U", "D", "L", "R", ".").map((key) => ["press", key]),
  fc.nat(8).map((due) => ["work", due, always]),
  fc.nat(20).map((tick) => ["seek", tick]),
  fc.nat(20).map((place) => ["pick", place]),
  fc.nat(20).map((place) => ["leap", place]),
  fc.constantFrom(["undo"], ["step"], ["toggle"], ["redo"], ["goBack"], ["reset"], ["seek", 1e6]),
);

function act(playback: Playback, [name, ...values]) {
  const { instances } = playback.state;
  if (name === "leap") leap(playback, values[0]);
  else if (name === "goBack") goBack(playback);
  else if (name === "reset") playback.reset();
  else if (name !== "pick") playback.transport[name](...values);
  else if (instances.length > 0)
    playback.inspector.examine(instances[values[0] % instances.length]);
}

function goBack(playback: Playback) {
  if (playback.earlier.runs.length > 0) playback.open(playback.earlier.runs[0]);
  playback.transport.work(0, always);
}

/** From someone at the start straight to the tick in which it is taken, past any transform. */
function leap(playback: Playback, place: number) {
  playback.transport.seek(playback.timeline.end);
  const takings = playback.inspector.log.lines.filter(({ event }) => event.kind === "took");
  const taking = takings[place % takings.length];
  playback.transport.seek(0);
  const victim = playback.state.instances.find(
    ({ lineage }) => lineage === taking?.event.target.lineage,
  );
  if (!victim) return;
  playback.inspector.examine(victim);
  playback.transport.seek(taking.tick);
}

/** What the X-ray puts on the screen. */
function shown(state, subject) {
  const wording = new Wording(state.program.fortress.entities);
  const props = { state, subject, wording, heat: false };
  const { instance, lastSeen, removal } = subject;
  return {
    words: renderToStaticMarkup(createElement(Reasons, props)),
    marks: renderToStaticMarkup(createElement(Marks, props)),
    who: (instance || removal) && lastSeen.id,
    removal: removal && [removal.tick, removal.event.kind, removal.event.actor.id],
  };
}

function unbroken({ program, timeline, now, inspector: { subject } }: Playback) {
  const straight = new Playback(program, { seed: timeline.run.seed });
  const first = straight.state.instances.find(({ lineage }) => lineage === subject.lineage);
  straight.inspector.examine(first ?? subject.lastSeen);
  for (const key of timeline.run.keys) straight.timeline.addKey(key);
  straight.transport.work(now.tick, always);
  return shown(straight.state, straight.inspector.subject);
}

/** By the bare engine: where everyone stood as each of the subject's edges was tried. */
function observedEdges({ program, timeline, now, inspector: { subject } }: Playback) {
  const simulation = Simulation.start(program, timeline.run);
  const keys = [...timeline.run.keys];
  const tries = [];
  simulation.state.observer = (state, me, _, part, held) => {
    if (state.tick !== (subject.trial?.tick ?? now.tick) || me.lineage !== subject.lineage) return;
    const others = state.all(part.target).filter((other) => other !== me);
    tries.push({
      me: { ...me },
      edge: part.definition,
      held,
      others: others.map((other) => ({ ...other })),
    });
  };
  while (simulation.state.tick < now.tick) {
    simulation.step(simulation.needsKey ? keys.shift() : null);
  }
  return tries;
}

const found = (text: string, pattern: RegExp) =>
  [...text.matchAll(pattern)].map((match) => match.slice(1));

/** Returns what the reasons said had happened since, so that the test can tell what it covered. */
function expectAgreement(playback: Playback, { words, marks }): string[] {
  const reasons = found(words, /data-verdict="([^"]+)".*?class="reason">(.*?)</g);
  const rings = found(marks, /class="sensed" cx="(\d+)\.5" cy="(\d+)\.5"/g).map(String);
  const trails = found(marks, /class="trail" transform="translate\((\d+)\.5 (\d+)\.5/g).map(String);
  const tries = observedEdges(playback);
  expect(reasons.filter(([verdict]) => verdict !== "not tried")).toHaveLength(tries.length);
  const sighted = new Map();
  for (const [place, { me, edge, held, others }] of tries.entries()) {
    const [verdict, reason] = reasons[place];
    expect(verdict).toBe(held ? "followed" : "not met");
    expect(marks).toContain(`class="ranges" transform="translate(${me.x} ${me.y})"`);
    if (edge.condition === "chance") expect(/rolled (\d+)/.exec(reason)[1] <= edge.n).toBe(held);
    if (!["touch", "nextTo", "within"].includes(edge.condition)) continue;
    const gaps = ({ x, y }) => [Math.abs(x - me.x), Math.abs(y - me.y)];
    const away = (other) =>
      playback.program.classic ? Math.max(...gaps(other)) : gaps(other)[0] + gaps(other)[1];
    const [then] = others.toSorted((a, b) => away(a) - away(b));
    if (!then) {
      expect(reason).toMatch(/^no .* on the map$/);
      continue;
    }
    expect(reason).toContain(away(then) === 0 ? "was in its cell" : `was ${away(then)} away`);
    expect(away(then) <= Number(/needs (\d+)/.exec(reason)?.[1] ?? 0)).toBe(held);
    const now = playback.state.instances.find(({ id }) => id === then.id);
    let change: string | undefined;
    if (!now) change = "gone";
    else if (now.x !== then.x || now.y !== then.y) change = "moved";
    expect(/has (\w+) since/.exec(reason)?.[1]).toBe(change);
    sighted.set(then.id, { cell: `${then.x},${then.y}`, change });
  }
  const sightings = [...sighted.values()];
  expect(rings).toEqual(sightings.map(({ cell }) => cell));
  expect(trails).toEqual(sightings.filter((one) => one.change === "moved").map(({ cell }) => cell));
  return sightings.map(({ change }) => change ?? "stayed");
}

test.each(["online", "classic"])(
  "under %s rules, each reason agrees with its marks and with an unbroken run, after any jumps",
  (rules) => {
    const covered = new Set();
    const operations = fc.array(operation, { minLength: 8, maxLength: 20 });
    const property = fc.property(fortresses(rules), operations, (fortress, series) => {
      const playback = new Playback(new Program(fortress));
      playback.inspector.examine(playback.state.instances[0]);
      playback.transport.work(12, always);
      for (const one of series) {
        act(playback, one);
        const screen = shown(playback.state, playback.inspector.subject);
        expect(screen).toEqual(unbroken(playback));
        for (const change of expectAgreement(playback, screen)) covered.add(change);
        if (screen.removal) covered.add(screen.removal[1]);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 120 });
    expect(covered).toEqual(new Set(["stayed", "moved", "gone", "died", "took"]));
  },
);

test("how the subject left is found from many segments on", () => {
  const cast = [entity("m", "idle", "die", "0-1: after 700"), entity("s", "move")];
  const playback = new Playback(new Program(room(["m.", ...Array(30).fill("s.")], cast)));
  const [mayfly] = playback.state.instances;
  playback.transport.work(2000, always);
  const subject = new Subject(mayfly);
  subject.jumpTo(playback.timeline, 2000);
  expect(playback.timeline.segmentAt(2000).start.tick).toBeGreaterThan(1500);
  expect(subject.removal.tick).toBe(701);
});

test.each([
  ["die", "died"],
  ["transform b", "transformed"],
])("a breakpoint shows the edge that led to %s", (action, kind) => {
  const cast = [entity("a", "idle", action, "0-1: after 3"), entity("b", "move")];
  const playback = new Playback(new Program(room(["a.b"], cast)));
  playback.inspector.setBreakpoint({ on: "event", glyph: "a", kind }, true);
  playback.transport.work(9, always);
  expect(playback.now.tick).toBe(4);
  const { words } = shown(playback.state, playback.inspector.subject);
  expect(words).toMatch(/In tick 3.*"followed".*3 ticks at this node, needs 3/);
});

test("a reach of a million steps is drawn no further than the map", () => {
  const cast = [entity("a", "idle", "0-0: within a 1000000")];
  const playback = new Playback(new Program(room(["a.a"], cast)));
  playback.inspector.examine(playback.state.instances[0]);
  expect(shown(playback.state, playback.inspector.subject).marks.length).toBeLessThan(1000);
});
