/** An experiment's rows, as `fortress sweep` writes them. */
import { BYTE_ORDER_MARK, csvRow, csvText, shellText } from "../sharing/records";
import { type Design, rowCount, runOf } from "./design";
import type { RunRecord } from "./recording";

const RUN_COLUMNS = ["seed", "tick", "status"];

export function* tableCsv(design: Design, records: readonly RunRecord[]): Generator<string> {
  const varied = runOf(design, 0).starts.map(([name]) => column(name, RUN_COLUMNS));
  const taken = [...varied, ...RUN_COLUMNS];
  const titles = [...taken, ...design.measures.map(({ text }) => column(text, taken))];
  yield BYTE_ORDER_MARK + csvRow(titles.map(csvText));
  const { length } = design.measures;
  for (const { number, lastTick, status, values } of records) {
    const { starts, seed } = runOf(design, number);
    const settings = [...starts.map(([, value]) => value), seed];
    for (let row = 0; row < rowCount(design, lastTick); row++) {
      const tick = Math.min(row * design.every, lastTick);
      const measured = [...values.subarray(row * length, (row + 1) * length)];
      const cells = measured.map((value) => (Number.isNaN(value) ? "" : value));
      yield csvRow([...settings, tick, tick < lastTick ? "running" : status, ...cells]);
    }
  }
}

/** What writes the same table in a terminal. */
export function sweepCommand(design: Design): string {
  const { vary, held, seeds, ticks, every, level, measures } = design;
  return [
    "fortress sweep FILE",
    ...vary.map(({ name, values }) => `--vary=${shellText(`${name}=${values.join(",")}`)}`),
    ...held.map((start) => `--vary=${shellText(start.join("="))}`),
    `--seeds=${seeds} --ticks=${ticks} --every=${every} --level=${level}`,
    ...measures.map(({ text }) => `--measure=${shellText(text)}`),
    "--out=runs.csv",
  ].join(" ");
}

/** In brackets it is the same value, and no other column's name. */
function column(text: string, taken: readonly string[]): string {
  return taken.includes(text) ? column(`(${text})`, taken) : text;
}
