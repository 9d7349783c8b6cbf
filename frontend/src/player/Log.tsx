import { memo } from "react";
import type { Event, Instance } from "../engine/world";
import { EVENTS } from "../model/vocabulary";
import { fill, labelOf } from "../model/wording";
import type { LogEntry } from "./playback";

export function Log({ entries }: { entries: readonly LogEntry[] }) {
  return (
    <section className="log panel">
      <h2 className="eyebrow">Log</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it */}
      <div className="log-lines" role="log" aria-label="Log" aria-live="off" tabIndex={0}>
        <div>
          {entries.length === 0 && <p className="muted">Nothing has happened yet.</p>}
          {entries.map((entry) => (
            <Line key={entry.number} entry={entry} />
          ))}
        </div>
      </div>
    </section>
  );
}

const Line = memo(function Line({ entry: { tick, event } }: { entry: LogEntry }) {
  return (
    <p data-kind={event.kind}>
      <span className="log-tick">{tick}</span> <span>{sentence(event)}</span>
    </p>
  );
});

function sentence({ kind, actor, target, x, y }: Event): string {
  const parts = { actor: label(actor), target: target ? label(target) : "", cell: `${x}, ${y}` };
  return fill(EVENTS[kind], parts);
}

function label({ entity, id }: Instance): string {
  return `${labelOf(entity.definition)} #${id}`;
}
