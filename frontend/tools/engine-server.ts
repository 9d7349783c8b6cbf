/** Runs the browser's engine for the Python tests and benchmarks: a JSON line in, one out. */

import { createInterface } from "node:readline";
import type { Fortress } from "../src/api/types";
import { Colours } from "../src/board/colours";
import { frameAt, posed } from "../src/board/poses";
import { fromBelow } from "../src/board/stacks";
import { Budget } from "../src/engine/budget";
import { FACINGS } from "../src/engine/grid";
import { Program } from "../src/engine/program";
import { AUTOPILOT, type Key, newRun, type Run, runFromJson } from "../src/engine/run";
import { Simulation } from "../src/engine/simulation";
import { drawnState } from "../src/engine/start";
import { EndingWording } from "../src/model/endings";
import { exits, listening } from "../src/model/machine";
import { restoreFortress } from "../src/model/restore";
import { judge } from "../src/model/values/faults";
import { Naming } from "../src/model/values/naming";
import { withLowestVersion } from "../src/model/version";
import { CONDITIONS, PALETTE } from "../src/model/vocabulary";
import { spellClause, Wording } from "../src/model/wording";
import { Narrator } from "../src/player/access/narrator";
import { Playback } from "../src/player/playback/playback";
import { fingerprintOf } from "../src/player/storage/fingerprint";
import { Cursor } from "../src/player/timeline/cursor";
import { outcomeOf } from "../src/player/timeline/progress";
import { addBehaviour } from "../src/studio/edits/behaviours/adding";
import { changeGlyph, copyEntity, removeEntity } from "../src/studio/edits/entities/cast";
import { paint, resize } from "../src/studio/edits/grid/map";
import { removeNumber } from "../src/studio/edits/numbers/removal";
import { renameNumber, renamingError } from "../src/studio/edits/numbers/renaming";
import { dependantsOf } from "../src/studio/entities/cast/dependants";
import { type TravelRequest, travel } from "./travelling";

interface RunRequest extends Pick<Run, "level" | "starts" | "settings"> {
  task: "run" | "end" | "narrate";
  fortress: Fortress;
  seed: string | null;
  ticks: number;
  inputs: string | null;
}

interface TimeRequest {
  task: "time";
  fortress: Fortress;
  ticks: number;
  seconds: number;
}

interface DescribeRequest {
  task: "describe" | "stack" | "look";
  fortress: Fortress;
}

interface RestoreRequest {
  task: "restore";
  fortress: unknown;
}

interface BehaveRequest {
  task: "behave";
  fortress: Fortress;
  name: string;
  self: number;
  target: number;
}

interface EditRequest {
  task: "edit";
  fortress: Fortress;
  edit: keyof typeof EDITS;
  entity: number;
  /** The glyph, or the behaviour, that the edit needs. */
  word: string;
}

interface ValuesRequest {
  task: "values";
  fortress: Fortress;
  texts: string[];
  /** The glyph of the entity in whose `chance` they stand. With none, they stand in a goal. */
  owner: string | null;
}

interface DependantsRequest {
  task: "dependants";
  fortress: Fortress;
  entity: number;
}

interface NumberRequest {
  task: "rename number" | "delete number";
  fortress: Fortress;
  name: string;
  owner: string | null;
  to: string;
}

const EDITS = {
  none: ({ fortress }) => fortress,
  rename: ({ fortress, entity, word }) => changeGlyph(fortress, entity, word),
  remove: ({ fortress, entity }) => removeEntity(fortress, entity),
  copy: ({ fortress, entity }) => copyEntity(fortress, entity),
  enlarge: ({ fortress }) => resize(fortress, { width: 14, height: 13 }),
  paint: ({ fortress, word }) => paint(fortress, [{ x: 2, y: 2 }], word, false),
  behave: ({ fortress, entity, word }) => addBehaviour(fortress, word, entity, 0),
} satisfies Record<
  string,
  (request: { fortress: Fortress; entity: number; word: string }) => Fortress
>;

type Request =
  | EditRequest
  | RunRequest
  | TimeRequest
  | TravelRequest
  | DescribeRequest
  | RestoreRequest
  | BehaveRequest
  | ValuesRequest
  | NumberRequest
  | DependantsRequest;

function answer(request: Request): unknown {
  switch (request.task) {
    case "run":
      return run(request);
    case "end":
      return ending(request);
    case "travel":
      return travel(request);
    case "narrate":
      return narrate(request);
    case "time":
      return time(request);
    case "restore":
      return restoreFortress(request.fortress);
    case "describe":
      return describe(request.fortress);
    case "look":
      return look(request.fortress);
    case "stack":
      return topmost(request.fortress);
    case "edit": {
      const fortress = withLowestVersion(EDITS[request.edit](request));
      return { fortress, fingerprint: fingerprintOf(fortress) };
    }
    case "values":
      return values(request);
    case "rename number":
      return renamed(request);
    case "delete number": {
      const removal = removeNumber(request.fortress, request.name, request.owner ?? undefined);
      return { ...removal, fortress: withLowestVersion(removal.fortress) };
    }
    case "dependants":
      return dependantsOf(request.fortress, request.entity);
    case "behave":
      return addBehaviour(request.fortress, request.name, request.self, request.target);
  }
}

function run({ fortress, seed, ticks, inputs, level, starts, settings }: RunRequest): object {
  const keyed = runFromJson({
    seed: seed ?? fortress.seed,
    inputs: inputs ?? AUTOPILOT.repeat(ticks),
  });
  const played = { ...keyed, level, starts, settings };
  const endless = new Budget(Number.POSITIVE_INFINITY);
  const cursor = new Cursor(Simulation.start(new Program(fortress), played, endless));
  const frames = [cursor.simulation.frame()];
  while (cursor.tick < ticks && cursor.step(played, endless))
    frames.push(cursor.simulation.frame());
  const { visitedNodes, edgeUses } = cursor.state;
  return { frames, visited: { nodes: used(visitedNodes), edges: used(edgeUses) } };
}

/** Each as a field takes it, and then as the field would show it. */
function values({ fortress, texts, owner }: ValuesRequest): object {
  const entity = fortress.entities.find(({ glyph }) => glyph === owner);
  const naming = new Naming(fortress, entity);
  return texts.map((text) => {
    const { value, fault } = judge(text, naming, entity && CONDITIONS.chance.slots?.[0]);
    return fault ? { error: fault.message } : { value, shown: naming.write(value) };
  });
}

function renamed({ fortress, name, to, owner }: NumberRequest): object {
  const error = renamingError(fortress, name, to, owner ?? undefined);
  return error ? { error } : { fortress: renameNumber(fortress, name, to, owner ?? undefined) };
}

/** What is said to win and lose by a rule, and how a run on autopilot is said to have ended. */
function ending({ fortress, seed, ticks }: RunRequest): object {
  const simulation = Simulation.start(new Program(fortress), newRun(seed ?? fortress.seed));
  while (simulation.status === "running" && simulation.state.tick < ticks) simulation.step();
  const wording = new EndingWording(fortress);
  return {
    wins: wording.occasions("wins"),
    loses: wording.occasions("loses"),
    reason: outcomeOf(simulation.state, simulation.status === "won" ? "win" : "lose"),
  };
}

function time({ fortress, ticks, seconds }: TimeRequest): object {
  const start = cpuSeconds();
  const program = new Program(fortress);
  let turns = 0;
  for (let seed = 0; cpuSeconds() - start < seconds; seed++) {
    const simulation = Simulation.start(program, newRun(String(seed)));
    for (let tick = 0; tick < ticks; tick++) simulation.step();
    turns += simulation.turns;
  }
  return { turns_per_second: turns / (cpuSeconds() - start) };
}

/** The words of each node, rule, number and part of a goal, and the order in which edges are tried. */
function describe({ entities, win, lose, numbers = [] }: Fortress): object {
  const wording = new Wording(entities);
  const machines = entities.map((entity) => ({
    nodes: entity.nodes.map((_, number) => wording.node(entity, number, "doing")),
    conditions: entity.edges.map((edge) => wording.condition(edge, "")),
    outcomes: entity.edges.map((_, number) => wording.outcome(entity, number)),
    whenever: (entity.whenever ?? []).map((rule) => [
      wording.condition(rule, ""),
      wording.consequence(rule),
    ]),
    numbers: (entity.numbers ?? []).map((number) => wording.declaration(number)),
    exits: exits(entity),
    listening: listening(entity),
  }));
  return {
    machines,
    numbers: numbers.map((number) => wording.declaration(number)),
    goals: [...win, ...lose].map((term) => spellClause(wording.goal(term))),
  };
}

/** For each key, the tick at which the game waits again and what is then announced. */
function narrate({ fortress, seed, inputs, ticks }: RunRequest): [number, string][] {
  const playback = new Playback(new Program(fortress), { seed });
  const { transport } = playback;
  const narrator = new Narrator(playback);
  narrator.start();
  const turns: [number, string][] = [];
  for (const key of inputs ?? "") {
    if (!transport.waiting || playback.now.ended) break;
    transport.press(key as Key);
    transport.work(ticks, () => true);
    if (!transport.running) turns.push([playback.now.tick, narrator.message]);
  }
  return turns;
}

/** For each starting instance, the glyph that shows in its cell. */
function topmost(fortress: Fortress): (string | undefined)[] {
  const state = drawnState(new Program(fortress));
  return fortress.instances.map(
    ({ x, y }) => fromBelow(state.at(x, y)).at(-1)?.entity.definition.glyph,
  );
}

/** The colour of each glyph, the frame at each of the first ticks, and every pose of each sprite. */
function look({ palette, realtime, entities }: Fortress): object {
  const colours = new Colours(palette);
  const poses = FACINGS.toSorted().flatMap((facing) => [0, 1].map((frame) => ({ facing, frame })));
  return {
    inks: Object.keys(PALETTE).map((name) => colours.ink(name)),
    frames: Array.from({ length: 40 }, (_, tick) => frameAt(tick, realtime)),
    poses: entities.flatMap(({ sprite }) =>
      sprite ? poses.map((pose) => posed(sprite, pose)) : [],
    ),
  };
}

function used(counts: Uint8Array | Uint32Array): number {
  return counts.filter((count) => count > 0).length;
}

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(answer(JSON.parse(line))));
}
