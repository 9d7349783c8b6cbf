/** Runs the browser's engine for the Python tests and benchmarks: a JSON line in, one out. */
import { createInterface } from "node:readline";
import type { Fortress } from "../src/api/types";
import { Program } from "../src/engine/program";
import { Simulation } from "../src/engine/simulation";
import { isRunnable } from "../src/model/faults";
import { AUTOPILOT, type Input, Moment } from "../src/player/run/moment";
import { addBehaviour } from "../src/studio/edits/behaviours";

interface RunRequest {
  task: "run";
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

interface CheckRequest {
  task: "check";
  fortress: unknown;
}

interface BehaveRequest {
  task: "behave";
  fortress: Fortress;
  name: string;
  self: number;
  target: number;
}

type Request = RunRequest | TimeRequest | CheckRequest | BehaveRequest;

function answer(request: Request): unknown {
  switch (request.task) {
    case "run":
      return run(request);
    case "time":
      return time(request);
    case "check":
      return isRunnable(request.fortress);
    case "behave":
      return addBehaviour(request.fortress, request.name, request.self, request.target);
  }
}

function run({ fortress, seed, ticks, inputs }: RunRequest): object {
  const moment = new Moment(Simulation.start(new Program(fortress), seed ?? undefined));
  const keys = [...(inputs ?? AUTOPILOT.repeat(ticks))] as Input[];
  const frames = [moment.simulation.frame()];
  while (moment.tick < ticks && moment.step(keys)) frames.push(moment.simulation.frame());
  const { visitedNodes, edgeUses } = moment.world;
  return { frames, visited: { nodes: used(visitedNodes), edges: used(edgeUses) } };
}

function time({ fortress, ticks, seconds }: TimeRequest): object {
  const start = cpuSeconds();
  const program = new Program(fortress);
  let turns = 0;
  for (let seed = 0; cpuSeconds() - start < seconds; seed++) {
    const simulation = Simulation.start(program, String(seed));
    for (let tick = 0; tick < ticks; tick++) simulation.step();
    turns += simulation.turns;
  }
  return { turns_per_second: turns / (cpuSeconds() - start) };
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
