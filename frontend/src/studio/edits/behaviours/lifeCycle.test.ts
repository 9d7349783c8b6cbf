import { expect, test } from "vitest";
import { Program } from "../../../engine/program";
import { newRun } from "../../../engine/run";
import { Simulation } from "../../../engine/simulation";
import { entity, room } from "../../../testing/fortresses";
import { addBehaviour } from "./adding";

const STEPS = [
  ["eat and starve", 0, 1],
  ["multiply", 0, 0],
  ["multiply", 1, 1],
  ["flee", 1, 0],
  ["eat and starve", 1, 2],
  ["multiply", 2, 2],
];
const taught = (fortress) => STEPS.reduce((old, step) => addBehaviour(old, ...step), fortress);
const cast = [..."FRg"].map((glyph) => entity(glyph, "idle"));

/** 2 foxes, 4 rabbits and 6 tufts of grass, placed anew for each seed. */
function meadow(seed, glyphs = "FFRRRRgggggg") {
  const cells = Array(14 * 6).fill(".");
  let state = seed;
  for (const glyph of glyphs) {
    do state = (state * 48271) % 2147483647;
    while (cells[state % cells.length] !== ".");
    cells[state % cells.length] = glyph;
  }
  return taught(room(cells.join("").match(/.{14}/g), cast));
}

test("foxes, rabbits and grass usually all last 500 ticks", () => {
  const lasting = Array.from({ length: 40 }, (_, n) => n + 1).filter((seed) => {
    const simulation = Simulation.start(new Program(meadow(seed)), newRun(`${seed}`));
    for (let tick = 0; tick < 500 && simulation.status === "running"; tick++) simulation.step(null);
    return new Set(simulation.frame().instances.map(({ glyph }) => glyph)).size === 3;
  });
  expect(lasting.length).toBeGreaterThan(24);
});

test("a lone fox catches a fleeing rabbit before it starves", () => {
  for (let seed = 1; seed <= 20; seed++) {
    const program = new Program(meadow(seed, "FRRRRgggggg"));
    const simulation = Simulation.start(program, newRun(`${seed}`));
    for (let tick = 0; tick < 45; tick++) simulation.step(null);
    expect(simulation.frame().instances.map(({ glyph }) => glyph)).toContain("F");
  }
});

test("a birth needs energy, and shares it", () => {
  const simulation = Simulation.start(new Program(meadow(1)), newRun("1"));
  const shares = [];
  for (let tick = 0; tick < 200; tick++) {
    simulation.step(null);
    const { instances, events } = simulation.frame();
    const energyOf = (id) => instances.find((one) => one.id === id)?.numbers?.energy;
    for (const { kind, actor, target } of events) {
      const pair = [energyOf(actor), energyOf(target)];
      if (kind === "cloned" && !pair.includes(undefined)) shares.push(pair);
    }
  }
  expect(shares.length).toBeGreaterThan(5);
  for (const [parent, child] of shares) {
    expect(child).toBeGreaterThanOrEqual(12);
    expect(child).toBeLessThanOrEqual(50);
    // The parent may then have spent its energy for the tick, or eaten.
    expect([child, child - 1, 100]).toContain(parent);
  }
});

test("adding them all again changes nothing", () => {
  expect(taught(meadow(1))).toEqual(meadow(1));
});
