import { useState } from "react";
import type { Program } from "../../engine/program";
import { Wording } from "../../model/wording";
import { Button } from "../../ui/controls/Button";
import { type Breakpoint, keyOf } from "../debugging/breakpoints";
import type { Playback } from "../playback/playback";
import { type Filter, within } from "../timeline/events";
import { FilterFields } from "./FilterFields";
import { NumberBreakpointFields } from "./NumberBreakpointFields";

export function Breakpoints({ playback }: { playback: Playback }) {
  const { program } = playback;
  const { breakpoints } = playback.inspector;
  const [chosen, setChosen] = useState<Filter>({ glyph: null, kind: "took" });
  const { glyph, kind } = within(program, chosen);
  return (
    <>
      <div className="panel-bar">
        <FilterFields program={program} filter={{ glyph, kind }} onChange={setChosen} />
        <Button
          className="chip"
          onClick={() => {
            if (kind) playback.inspector.setBreakpoint({ on: "event", glyph, kind }, true);
          }}
        >
          Pause on it
        </Button>
      </div>
      <NumberBreakpointFields playback={playback} />
      <ul className="breakpoints" aria-label="Breakpoints">
        {breakpoints.map((point) => (
          <li key={keyOf(point)}>
            <bdi>{describe(point, program)}</bdi>
            <Button
              className="quiet"
              aria-label="Remove this breakpoint"
              onClick={() => playback.inspector.setBreakpoint(point, false)}
            >
              ✕
            </Button>
          </li>
        ))}
      </ul>
      <p className="muted">
        A breakpoint pauses the run. Unless it is on a number of the world, it also opens the X-ray
        on the instance that set it off. To pause when an instance enters a node, press that node in
        the X-ray.
      </p>
    </>
  );
}

function describe(point: Breakpoint, program: Program): string {
  const wording = new Wording(program.fortress.entities);
  const who = wording.one(point.glyph);
  if (point.on === "event") return `On "${point.kind}"${who && `, by or to ${who}`}`;
  if (point.on === "number") {
    const occasion = point.value === null ? "changes" : `reaches or passes ${point.value}`;
    return `When ${who && `${who}'s `}${point.name} ${occasion}`;
  }
  const { definition } = program.entity(point.glyph);
  return `When ${who} starts ${wording.node(definition, point.node, "doing")}`;
}
