/** A run as text, a piece at a time. */
import { keysText } from "../../engine/run";
import { counted } from "../../model/wording";
import { type Filter, passes, sentenceOf } from "../timeline/events";
import type { Replay } from "../timeline/replay";
import type { Timeline } from "../timeline/timeline";

const MOST_LOG_LINES = 1_000_000;
/** Without it, a spreadsheet takes a file for one in a local encoding. */
export const BYTE_ORDER_MARK = "\ufeff";

export function* logText(timeline: Timeline, filter: Filter, last: number): Generator<string> {
  let lines = 0;
  for (const { tick, events } of timeline.states(0, last)) {
    const shown = events.filter((event) => passes(event, filter));
    lines += shown.length;
    if (lines > MOST_LOG_LINES) {
      yield `Cut at tick ${tick}: the limit is ${counted(MOST_LOG_LINES, "line")}. Filter the log to reach later ticks.\n`;
      return;
    }
    yield shown.map((event) => `${tick} ${sentenceOf(event)}\n`).join("");
  }
}

export function* populationCsv({ program, history }: Timeline, last: number): Generator<string> {
  const cast = program.fortress.entities.map(({ name, glyph }) =>
    name ? `${name} (${glyph})` : glyph,
  );
  const titles = ["tick", ...[...cast, ...history.numbers.keys()].map(csvText)];
  const tracks = [...history.counts.values(), ...history.numbers.values()];
  yield BYTE_ORDER_MARK + csvRow(titles);
  for (let tick = 0; tick <= last; tick++) {
    yield csvRow([tick, ...tracks.map((track) => track.at(tick))]);
  }
}

/** What reaches the same moment in a terminal. */
export function commandFor({ run, tick }: Replay, playable: boolean): string {
  const inputs = playable ? ` --inputs=${shellText(keysText(run))}` : "";
  const level = run.level > 1 ? ` --level=${run.level}` : "";
  const starts = run.starts.map((start) => ` --set=${shellText(start.join("="))}`).join("");
  return `fortress run FILE --seed=${shellText(run.seed)} --ticks=${tick}${level}${starts}${inputs}`;
}

export function csvRow(cells: readonly (string | number)[]): string {
  return `${cells.join(",")}\r\n`;
}

/** Never a formula, to a spreadsheet. */
export function csvText(text: string): string {
  return `"${text.replace(/^[=+\-@＝＋－＠]/, "'$&").replaceAll('"', '""')}"`;
}

export function shellText(text: string): string {
  return /^[\w.]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
