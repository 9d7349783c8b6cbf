import { expect, test } from "vitest";
import { Program } from "../../engine/program";
import { entity, room } from "../../testing/fortresses";
import { Playback } from "../playback/playback";
import { populationCsv } from "../sharing/records";
import { plotOf, seriesOf } from "./series";

const always = () => true;
const number = (name: string, more: object) => ({
  name,
  start: 0,
  least: null,
  most: null,
  ...more,
});

/** Its debt grows by the rate in every tick. */
function lending() {
  const lender = entity("a", "move");
  const value = { kind: "negate", right: { kind: "number", number: "rate" } };
  lender.nodes = [{ ...lender.nodes[0], action: "change", number: "debt", value }];
  const numbers = [
    number("debt", { shown: true }),
    number("rate", { start: 1000, least: 0, most: 9000, slider: true }),
  ];
  return new Playback(new Program(room(["a."], [lender], { version: 2, numbers })));
}

function plotted(playback: Playback) {
  const shown = seriesOf(playback.program, 2).filter(({ usual }) => usual);
  return plotOf(playback, shown, playback.runBefore);
}

test("a number has a scale of its own, and a dragged slider one mark", () => {
  const playback = lending();
  for (const rate of [2000, 3000]) {
    playback.transport.work(1, always);
    playback.setSlider("rate", rate);
  }
  playback.transport.work(1, always);
  expect(plotted(playback)).toMatchObject({
    strips: [
      { title: "count", lines: [{ label: "a", y: [1, 1, 1, 1] }] },
      { title: "debt", lines: [{ y: [0, -1000, -3000, -6000] }] },
    ],
    marks: [{ x: 2, label: "rate 3000" }],
  });
});

test("the run before is a ghost, through a second reset but not in another fortress", () => {
  const playback = lending();
  playback.transport.work(12, always);
  playback.reset();
  playback.reset();
  const [ghost, line] = plotted(playback).strips[1].lines;
  expect([ghost.ghost, ghost.y.at(-1), line.y]).toEqual([true, -12_000, [0]]);
  playback.clear();
  expect(playback.runBefore).toBeNull();
});

test("the CSV has the numbers, and stops at the tick that it is given", () => {
  const playback = lending();
  playback.transport.work(5, always);
  expect([...populationCsv(playback.timeline, 1)].join("")).toBe(
    '\ufefftick,"a","debt","rate"\r\n0,1,0,1000\r\n1,1,-1000,1000\r\n',
  );
});
