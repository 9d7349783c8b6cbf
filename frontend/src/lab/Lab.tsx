import { type ReactNode, useEffect, useRef, useState, useSyncExternalStore } from "react";
import type { Film } from "../api/lab";
import { Button } from "../ui/Button";
import { prefersStillness } from "../ui/motion";
import { Options } from "../ui/Options";
import { Charts } from "./Charts";
import { Controls } from "./Controls";
import type { Field } from "./fields";
import "./lab.css";
import { follow, linkTo } from "./link";
import { type AnyPicture, type AnyRun, Reel } from "./reel";
import { Settings } from "./Settings";
import { Sharing } from "./Sharing";
import { useFrames } from "./useFrames";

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
  /** The settings that something else in the run has decided. */
  settled?: (run: Run) => string[];
  /** By name. The first is for whoever is watched, and the settings follow the last. */
  panels: Record<string, (reel: Reel<Run, Picture>, picture: Picture) => ReactNode>;
}

/** The frame that both worlds share. */
export function Lab<Run extends AnyRun, Picture extends AnyPicture>(props: LabProps<Run, Picture>) {
  const { data, film, view, caption, settled, panels } = props;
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
  useEffect(() => {
    const leaving = new AbortController();
    void follow(reel, data.usual);
    addEventListener("hashchange", () => follow(reel, data.usual), leaving);
    return () => leaving.abort();
  }, [reel, data]);
  const { picture, progress, failure, watch } = reel;
  useEffect(() => {
    if (watch === null) return;
    setOpen(first);
    tabs.current?.querySelector(".options")?.scrollIntoView({ block: "nearest" });
  }, [watch, first]);
  // The address follows the run, a stretch at a time, so that a reload loses little.
  useEffect(() => {
    if (reel.charts.length) void linkTo(reel).then((link) => history.replaceState(null, "", link));
  }, [reel, reel.charts, reel.paused]);

  return (
    <div className="lab">
      <div className="lab-stage">
        <div ref={stage} className="lab-view">
          {view(reel)}
          {failure ? (
            <p className="panel small" role="alert" data-severity="error">
              {failure}{" "}
              <Button className="link" onClick={() => reel.start(data.usual)}>
                Start afresh
              </Button>
            </p>
          ) : (
            progress !== null && (
              <label className="panel small lab-wait">
                {reel.step ? `Running to step ${reel.step.toLocaleString("en")}…` : "Starting…"}
                <progress value={progress || undefined} />
              </label>
            )
          )}
        </div>
        <div className="lab-caption small">
          {picture && (
            <p>
              <strong>Step {picture.step.toLocaleString("en")}</strong>{" "}
              <span className="muted">
                · {reel.ended ? "The run ends here." : caption(picture, reel.run)}
              </span>
            </p>
          )}
          <Sharing reel={reel} stage={stage} />
        </div>
        <Controls reel={reel} />
      </div>
      <div ref={tabs} className="lab-side small">
        <Options
          label="Panel"
          options={names.map((name) => [name, name])}
          chosen={open}
          onChoose={setOpen}
        />
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
        <section className="panel" aria-label={open} tabIndex={0}>
          {open === "Settings" ? (
            <Settings
              reel={reel}
              usual={data.usual}
              fields={data.forms.settings.filter(({ name }) => !settled?.(reel.run).includes(name))}
            />
          ) : (
            picture && panels[open]?.(reel, picture)
          )}
        </section>
      </div>
      <Charts reel={reel} />
    </div>
  );
}
