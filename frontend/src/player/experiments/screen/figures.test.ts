import { expect, test, vi } from "vitest";
import { drawPlot } from "../../../ui/charts/drawing";
import { rangeOf } from "../../../ui/charts/plot";
import { figuresOf } from "./figures";

vi.mock("../../../ui/charts/drawing", () => ({
  drawPlot: vi.fn(() => ({ yOfStrips: [() => 0] })),
}));

test("the chart over time holds single runs that lie far outside the shaded band", () => {
  const records = [-100, ...Array(20).fill(0), 100].map((value) => ({ value, status: "running" }));
  const design = { vary: [], ticks: 2, every: 1 };
  const [overTime] = figuresOf({
    experiment: { design, recordsAt: () => records },
    quantity: { label: "Fox", isShare: false, at: ({ value }) => value },
    places: [],
  });
  overTime.draw(null, { width: 400, height: 300 }, 1);
  const [, plot] = vi.mocked(drawPlot).mock.lastCall;
  expect(rangeOf(plot.strips[0], 4)).toEqual([-100, 100]);
});
