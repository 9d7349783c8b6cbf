/** Runs the browser's engine for the Python tests and benchmarks: a JSON line in, one out. */
import { createInterface } from "node:readline";
import type { Fortress } from "../src/api/types";
import type { Key } from "../src/engine/actions";
import { Program } from "../src/engine/program";
import { Simulation } from "../src/engine/simulation";
import { isRunnable } from "../src/model/faults";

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

function run({ fortress, seed, ticks, inputs }: RunRequest): object {
  const simulation = Simulation.start(new Program(fortress), seed ?? undefined);
  const keys = inputs === null ? null : ([...inputs] as Key[]);
  const frames = [simulation.frame()];
  while (simulation.status === "running" && simulation.world.tick < ticks) {
    const key = keys && simulation.needsKey ? keys.shift() : null;
    if (key === undefined) break;
    simulation.step(key);
    frames.push(simulation.frame());
  }
  const { visitedNodes, visitedEdges } = simulation.world;
  return { frames, visited: { nodes: sum(visitedNodes), edges: sum(visitedEdges) } };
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

function sum(flags: Uint8Array): number {
  return flags.reduce((total, flag) => total + flag, 0);
}

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

for await (const line of createInterface({ input: process.stdin })) {
  const request: RunRequest | TimeRequest | CheckRequest = JSON.parse(line);
  if (request.task === "check") console.log(isRunnable(request.fortress));
  else console.log(JSON.stringify(request.task === "run" ? run(request) : time(request)));
}
