import { type ReactNode, useEffect, useRef, useState, useSyncExternalStore } from "react";
import type { Film } from "../api/lab";
import { ErrorBoundary } from "../ui/ErrorBoundary";
import { prefersStillness } from "../ui/motion";
import { Options } from "../ui/Options";
import { Address } from "./address";
import { Caption } from "./Caption";
import { Charts } from "./Charts";
import { Controls } from "./Controls";
import type { Field } from "./fields";
import "./lab.css";
import { type AnyPicture, type AnyRun, Reel } from "./reel";
import { Settings } from "./Settings";
import { Sharing } from "./Sharing";
import { Status } from "./Status";
import { useFrames } from "./useFrames";
import { useSkipLink } from "./useSkipLink";

/** What the server writes into the page. */
export interface LabData<Run> {
  usual: Run;
  most_steps: number;
  forms: { settings: Field[] };
}

interface LabProps<Run extends AnyRun, Picture extends AnyPicture> {
  data: LabData<Run>;
  film: Film<Run, Picture>;
  view: (reel: Reel<Run, Picture>) => ReactNode;
  /** How things stand, in a line. */
  caption: (picture: Picture, run: Run) => string;
  /** What turning selection off does in this world. */
  withoutSelection: string;
  /** The run to start again from, so that it begins as things stand at this step. */
  rewind?: (run: Run, step: number) => Run;
  /** The settings that something else in the run has decided. */
  settled?: (run: Run) => string[];
  /** By name. The first is for whoever is watched, and the settings follow the last. */
  panels: Record<string, (reel: Reel<Run, Picture>, picture: Picture) => ReactNode>;
}

/** The frame that both worlds share. */
export function Lab<Run extends AnyRun, Picture extends AnyPicture>(props: LabProps<Run, Picture>) {
  const { data, film, view, caption, withoutSelection, rewind, settled, panels } = props;
  const [reel] = useState(
    () => new Reel<Run, Picture>({ film }, data.usual, data.most_steps, prefersStillness()),
  );
  const names = [...Object.keys(panels), "Settings"];
  const [first = ""] = names;
  const [open, setOpen] = useState(first);
  const tabs = useRef<HTMLDivElement>(null);
  const stage = useRef<HTMLDivElement>(null);
  useSyncExternalStore(reel.subscribe, reel.getRevision);
  useFrames((ms) => reel.advance(ms));
  useSkipLink();
  useEffect(() => new Address(reel, data.usual, data.forms.settings).follow(), [reel, data]);
  const { picture, watch } = reel;
  const fields = data.forms.settings.filter(({ name }) => !settled?.(reel.run).includes(name));
  const offersSelection = fields.some(({ name }) => name === "selection");
  useEffect(() => {
    if (watch === null) return;
    setOpen(first);
    tabs.current?.querySelector(".options")?.scrollIntoView({ block: "nearest" });
  }, [watch, first]);

  return (
    <div className="lab" data-open={open}>
      <div className="lab-stage">
        <div ref={stage} className="lab-view">
          <ErrorBoundary name="The picture">{view(reel)}</ErrorBoundary>
          <Status reel={reel} />
        </div>
        <div className="lab-caption small">
          <ErrorBoundary name="The caption">
            <Caption reel={reel} describe={caption} />
          </ErrorBoundary>
          <Sharing reel={reel} stage={stage} />
        </div>
        <Controls reel={reel} withoutSelection={offersSelection ? withoutSelection : null} />
      </div>
      <div ref={tabs} className="lab-side small">
        <Options
          label="Panel"
          options={names.map((name) => [name, name])}
          chosen={open}
          onChoose={setOpen}
        />
        {/* All stay mounted, so that what is typed or under way in one outlasts a change of tab. */}
        {names.map((name) => (
          <section
            key={name}
            className="panel"
            aria-label={name}
            // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
            tabIndex={0}
            hidden={name !== open}
          >
            <ErrorBoundary name="This panel">
              {name === "Settings" ? (
                <Settings reel={reel} fields={fields} rewind={rewind} />
              ) : (
                picture && panels[name]?.(reel, picture)
              )}
            </ErrorBoundary>
          </section>
        ))}
      </div>
      <ErrorBoundary name="The charts">
        <Charts reel={reel} />
      </ErrorBoundary>
    </div>
  );
}
