/** What the chart plots of a run. */
import { lineColourOf } from "../../board/tiles";
import type { Program } from "../../engine/program";
import type { Setting } from "../../engine/run";
import { presentGlyphs } from "../../model/presence/presence";
import { required } from "../../model/required";
import { labelOf, spoken } from "../../model/wording";
import { dashAt, INK, type Line, type Plot, spellValue } from "../../ui/charts/plot";
import type { Playback } from "../playback/playback";
import type { Track } from "../timeline/history";
import { intervalsOf, strideFor } from "../timeline/intervals";
import type { PastRun } from "../timeline/playhead";

export interface Series extends Pick<Line, "label" | "colour" | "dash"> {
  readonly kind: "counts" | "numbers";
  /** A glyph, or a number's name. */
  readonly name: string;
  /** Whether it is drawn until the watcher says otherwise. */
  readonly usual: boolean;
  /** A slider, or a number that its maker does not show. */
  readonly minor: boolean;
}

const SHORTEST_SPAN = 10;
/** The run before shows this far at least, and otherwise twice as far as the present one. */
const GHOST_TICKS = 100;
const COUNTS_WEIGHT = 2.5;

/** At first only so many numbers are drawn: those that the maker shows, and never a slider. */
export function seriesOf({ entities, fortress, level }: Program, usualNumbers: number): Series[] {
  const present = presentGlyphs(fortress, [level]);
  const { numbers = [] } = fortress;
  const usual = numbers.filter(({ shown, slider }) => shown && !slider).slice(0, usualNumbers);
  const ofEntities = entities
    .filter(({ definition }) => present.has(definition.glyph))
    .map(
      (entity): Series => ({
        kind: "counts",
        name: entity.definition.glyph,
        label: labelOf(entity.definition),
        colour: lineColourOf(entity, fortress),
        dash: dashAt(entity.number),
        usual: true,
        minor: false,
      }),
    );
  const ofNumbers = numbers.map(
    (number): Series => ({
      kind: "numbers",
      name: number.name,
      label: spoken(number.name),
      colour: INK,
      dash: [],
      usual: usual.includes(number),
      minor: number.slider || !number.shown,
    }),
  );
  return [...ofEntities, ...ofNumbers];
}

export function trackOf({ history }: PastRun, { kind, name }: Series): Track | undefined {
  return history[kind].get(name);
}

/** The counts share a scale. Each number has its own, since one in millions would flatten the rest. */
export function plotOf(
  { timeline, now }: Playback,
  shown: readonly Series[],
  ghost: PastRun | null,
): Plot {
  const { end } = timeline;
  const ghostEnd = Math.min(ghost?.end ?? 0, Math.max(GHOST_TICKS, 2 * end));
  const span = Math.max(SHORTEST_SPAN, end, ghostEnd);
  function linesOf(series: Series): Line[] {
    const track = required(trackOf(timeline, series));
    // A number's name is its strip's title.
    const label = series.kind === "counts" ? series.label : spellValue(track.at(end));
    const line = { ...series, label, ...pointsOf(track, end) };
    const earlier = ghost && trackOf(ghost, series);
    return earlier ? [{ ...line, ...pointsOf(earlier, ghostEnd), ghost: true }, line] : [line];
  }
  const counts = shown.filter(({ kind }) => kind === "counts").flatMap(linesOf);
  const strips = [
    { title: "count", lines: counts, weight: COUNTS_WEIGHT },
    ...shown
      .filter(({ kind }) => kind === "numbers")
      .map((series) => ({ title: series.label, lines: linesOf(series), weight: 1 })),
  ];
  return {
    title: "tick",
    span,
    strips: strips.filter(({ lines }) => lines.length > 0),
    marks: marksOf(timeline.run.settings, end, span),
    present: now.tick < end ? now.tick : null,
  };
}

function pointsOf(track: Track, end: number): Pick<Line, "x" | "y" | "spread"> {
  const { ticks, ranges } = intervalsOf(track, end);
  const low = ranges.map(({ least }) => least);
  const high = ranges.map(({ greatest }) => greatest);
  const y = ranges.map(({ least, greatest }) => (least + greatest) / 2);
  return { x: ticks, y, spread: strideFor(end) > 1 ? { low, high } : undefined };
}

/** A slider that is dragged is set at many ticks, and is marked where it came to rest. */
function marksOf(settings: readonly Setting[], end: number, span: number): Plot["marks"] {
  const seen = settings.filter(([tick]) => tick <= end);
  const near = Math.max(1, span / 50);
  return seen
    .filter(([tick, name], place) => {
      const next = seen[place + 1];
      return next?.[1] !== name || next[0] - tick > near;
    })
    .map(([x, name, value]) => ({ x, label: `${spoken(name)} ${value}` }));
}
