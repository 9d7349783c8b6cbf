import {
  type ReactNode,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  useSyncExternalStore,
} from "react";
import { BOARD } from "../../model/vocabulary";
import { titleOf } from "../../model/wording";
import { gather } from "../../ui/browser/saving";
import { drawPlot, valueAt } from "../../ui/charts/drawing";
import { pictureOf } from "../../ui/charts/picture";
import { Button } from "../../ui/controls/Button";
import { SaveButton } from "../../ui/controls/SaveButton";
import { useBox } from "../../ui/hooks/useBox";
import type { Playback } from "../playback/playback";
import { populationCsv } from "../sharing/records";
import { plotOf, type Series, seriesOf, trackOf } from "./series";
import "./chart.css";

interface ChartProps {
  playback: Playback;
  /** With no buttons, for a screen that has enough of them. */
  plain?: boolean;
  /** Sliders and the maker's working numbers can be drawn too. */
  complete?: boolean;
}

/** While a run goes on, the frames between are left to the board. */
const REDRAW_MS = 100;
const USUAL_NUMBERS = 2;
/** In pixels, for the counts and one number. */
const ROOM_FOR_A_NUMBER = 150;
const GHOST = { label: "Run before", colour: BOARD.wall_top, dash: [] };

const keyOf = ({ kind, name }: Series) => `${kind} ${name}`;

/** The counts and world numbers over the whole run, and as they are now. A click goes to its tick. */
export function Chart({ playback, plain = false, complete = false }: ChartProps) {
  useSyncExternalStore(playback.changes.subscribe, playback.changes.getRevision);
  const { program, timeline, now, runBefore } = playback;
  const frame = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const drawnAt = useRef(Number.NEGATIVE_INFINITY);
  const box = useBox(frame);
  const [choices, setChoices] = useState<Record<string, boolean>>({});
  const [hasGhost, setHasGhost] = useState(true);
  const usualNumbers = plain ? Number(box.height >= ROOM_FOR_A_NUMBER) : USUAL_NUMBERS;
  const all = useMemo(
    () => seriesOf(program, usualNumbers).filter(({ minor }) => complete || !minor),
    [program, usualNumbers, complete],
  );
  const shown = all.filter((series) => choices[keyOf(series)] ?? series.usual);
  const numberStrips = plain ? 0 : shown.filter(({ kind }) => kind === "numbers").length;
  const plot = () => plotOf(playback, shown, hasGhost ? runBefore : null);

  useLayoutEffect(() => {
    const isMoving = playback.transport.running || playback.transport.destination !== null;
    if (!canvas.current || box.width === 0) return;
    if (isMoving && performance.now() - drawnAt.current < REDRAW_MS) return;
    drawnAt.current = performance.now();
    drawPlot(canvas.current, plot(), box, box.ratio);
  });

  return (
    <>
      <div
        ref={frame}
        className="chart run-chart"
        style={numberStrips > 0 ? { minHeight: `${8 + 4 * numberStrips}rem` } : undefined}
        role="img"
        aria-label="The counts and numbers, by tick"
        onPointerUp={({ nativeEvent }) => {
          playback.transport.seek(Math.round(valueAt(plot(), box, nativeEvent.offsetX)));
        }}
      >
        <canvas ref={canvas} />
      </div>
      <ul className="legend run-legend small" aria-label="Legend">
        {(plain ? shown : all).map((series) => {
          const value = trackOf(timeline, series)?.at(now.tick);
          const choose = (on: boolean) => setChoices({ ...choices, [keyOf(series)]: on });
          return (
            <Entry
              key={keyOf(series)}
              line={series}
              shown={shown.includes(series)}
              onChoose={plain ? null : choose}
            >
              <data value={value}>{value}</data>
            </Entry>
          );
        })}
        {runBefore && <Entry line={GHOST} shown={hasGhost} onChoose={plain ? null : setHasGhost} />}
      </ul>
      {!plain && (
        <p className="chart-files small">
          <SaveButton
            className="link"
            fileName={`${titleOf(program.fortress)} chart.png`}
            make={() => pictureOf(plot())}
          >
            Save picture
          </SaveButton>
          <SaveButton
            className="link"
            fileName={`${titleOf(program.fortress)} population.csv`}
            make={(signal) => gather(populationCsv(timeline, now.tick), signal)}
          >
            Download CSV
          </SaveButton>
        </p>
      )}
    </>
  );
}

interface EntryProps {
  line: Pick<Series, "label" | "colour" | "dash">;
  shown: boolean;
  onChoose: ((shown: boolean) => void) | null;
  children?: ReactNode;
}

function Entry({ line: { label, colour, dash }, shown, onChoose, children }: EntryProps) {
  const content = (
    <>
      <svg viewBox="0 0 28 10" aria-hidden="true">
        <path d="M2 5h24" stroke={colour} strokeDasharray={dash.join(" ")} />
      </svg>
      <bdi>{label}</bdi>
      {children}
    </>
  );
  if (!onChoose) return <li>{content}</li>;
  return (
    <li>
      <Button className="legend-toggle" aria-pressed={shown} onClick={() => onChoose(!shown)}>
        {content}
      </Button>
    </li>
  );
}
