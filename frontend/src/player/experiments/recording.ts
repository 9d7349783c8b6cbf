import type { Status } from "../../api/types";
import { Budget } from "../../engine/budget";
import { Program } from "../../engine/program";
import { Simulation } from "../../engine/simulation";
import { type Design, runOf } from "./design";
import { gaugeFor } from "./measures";

export interface RunRecord {
  readonly number: number;
  readonly lastTick: number;
  readonly status: Status;
  /** Each measure in each row: at every multiple of `every`, and at the last tick. */
  readonly values: Float64Array;
  /** For each entity that had instances and has none at the end, the tick at which the last went. */
  readonly goneAt: readonly (number | null)[];
}

/** Gives a function that makes the run with a number, on autopilot, however long that takes. */
export function recorderFor(design: Design): (number: number) => RunRecord {
  const program = new Program(design.fortress, design.level);
  const gauges = design.measures.map((measure) => gaugeFor(program, measure));
  return (number) => {
    const unlimited = new Budget(Number.POSITIVE_INFINITY);
    const simulation = Simulation.start(program, runOf(design, number), unlimited);
    const { state } = simulation;
    const values: number[] = [];
    const lastSeen = program.entities.map(() => -1);
    for (; ; simulation.step()) {
      const isLast = simulation.status !== "running" || state.tick >= design.ticks;
      if (isLast || state.tick % design.every === 0) {
        for (const gauge of gauges) values.push(gauge(state));
      }
      for (const entity of program.entities) {
        if (state.all(entity).length > 0) lastSeen[entity.number] = state.tick;
      }
      if (isLast) break;
    }
    return {
      number,
      lastTick: state.tick,
      status: simulation.status,
      values: Float64Array.from(values),
      goneAt: lastSeen.map((tick) => (tick >= 0 && tick < state.tick ? tick + 1 : null)),
    };
  };
}
