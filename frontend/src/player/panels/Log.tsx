import { Fragment, type KeyboardEvent, memo, type ReactNode, useRef, useState } from "react";
import type { Instance } from "../../engine/runState";
import { EVENTS } from "../../model/vocabulary";
import { labelOf, titleOf } from "../../model/wording";
import { gather } from "../../ui/browser/saving";
import { Button } from "../../ui/controls/Button";
import { SaveButton } from "../../ui/controls/SaveButton";
import { useBox } from "../../ui/hooks/useBox";
import { ARROWS } from "../../ui/input/arrows";
import type { Playback } from "../playback/playback";
import { logText } from "../sharing/records";
import type { EventLog, LogLine } from "../timeline/eventLog";
import { nameOf } from "../timeline/events";
import { FilterFields } from "./FilterFields";

const LEAST_LINE_HEIGHT = 18;

export function Log({ playback }: { playback: Playback }) {
  const { program, timeline, now } = playback;
  const { log } = playback.inspector;
  const { filter } = log;
  const frame = useRef<HTMLDivElement>(null);
  const { height } = useBox(frame);
  const [scrolledUp, setScrolledUp] = useState(false);
  // Lines that ran away under the pointer could not be clicked.
  const [held, setHeld] = useState<{ of: EventLog; lines: readonly LogLine[] } | null>(null);
  const latest = playback.transport.running && held?.of === log ? held.lines : log.lines;
  // A busy run replaces every line in each frame, so only those in sight are made.
  const lines = scrolledUp ? latest : latest.slice(-Math.ceil(height / LEAST_LINE_HEIGHT) - 1);
  const filtered = filter.glyph !== null || filter.kind !== null;
  const nothing = filtered ? "Nothing like that has happened yet." : "Nothing has happened yet.";
  return (
    <>
      <div className="panel-bar">
        <FilterFields
          program={program}
          filter={filter}
          anyKind
          onChange={(chosen) => playback.inspector.filterLog(chosen)}
        />
        <SaveButton
          className="link"
          fileName={`${titleOf(program.fortress)} log.txt`}
          make={(signal) => gather(logText(timeline, filter, now.tick), signal)}
        >
          Download
        </SaveButton>
      </div>
      <div
        ref={frame}
        className="log"
        role="log"
        aria-label="Log"
        aria-live="off"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: one stop, from which the arrows go on
        tabIndex={0}
        onKeyDown={moveFocus}
        onScroll={({ currentTarget }) => setScrolledUp(currentTarget.scrollTop < 0)}
        // A click must not take the focus, or the arrows would stop playing.
        onMouseDown={(event) => event.preventDefault()}
        onPointerEnter={({ pointerType }) => {
          if (pointerType === "mouse") setHeld({ of: log, lines: log.lines });
        }}
        onPointerLeave={() => setHeld(null)}
        onClick={() => setHeld(null)}
      >
        <div>
          {log.gaveUp && <p className="muted">Earlier ticks take too long to look through.</p>}
          {lines.length === 0 && !log.gaveUp && (
            <p className="muted">{log.complete ? nothing : "Looking…"}</p>
          )}
          {lines.map((line) => (
            <Line key={`${line.tick} ${line.place}`} playback={playback} line={line} />
          ))}
        </div>
      </div>
    </>
  );
}

const Line = memo(function Line({ playback, line }: { playback: Playback; line: LogLine }) {
  const { tick, event } = line;
  const name = (instance: Instance | null) =>
    instance && (
      <Button
        className="log-name"
        title="X-ray it at this tick"
        tabIndex={-1}
        onClick={() => {
          playback.transport.seek(tick);
          playback.inspector.examine(instance);
        }}
      >
        {nameOf(instance)}
      </Button>
    );
  const parts: Record<string, ReactNode> = {
    "{actor}": name(event.actor),
    "{target}": name(event.target),
    "{text}": <bdi>{event.text}</bdi>,
    "{entity}": event.into && <bdi>{labelOf(event.into.definition)}</bdi>,
    "{cell}": `${event.x}, ${event.y}`,
  };
  return (
    <p data-kind={event.kind}>
      <Button
        className="log-tick"
        title="Go to this tick"
        tabIndex={-1}
        onClick={() => playback.transport.seek(tick)}
      >
        {tick}
      </Button>{" "}
      <span>
        {EVENTS[event.kind]
          .split(/(\{\w+\})/)
          .map((part) => part && <Fragment key={part}>{parts[part] ?? part}</Fragment>)}
      </span>
    </p>
  );
});

/** Up and down go from line to line, and left and right along one. */
function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const step = ARROWS[event.key];
  if (!step) return;
  event.preventDefault();
  const focused = event.target as Element;
  const line = focused.closest(".log p");
  if (!line) {
    [...event.currentTarget.querySelectorAll<HTMLElement>(".log-tick")].at(-1)?.focus();
  } else if (step.x !== 0) {
    focusNeighbour(line.querySelectorAll("button"), focused, step.x);
  } else {
    focusNeighbour(
      event.currentTarget.querySelectorAll(".log-tick"),
      line.firstElementChild,
      step.y,
    );
  }
}

function focusNeighbour(among: NodeListOf<HTMLElement>, from: Element | null, step: number): void {
  const place = [...among].indexOf(from as HTMLElement);
  among[place + step]?.focus();
}
