import { type ReactNode, useEffect, useRef, useState, useSyncExternalStore } from "react";
import type { FetchFrames } from "../api/lab";
import { prefersReducedMotion } from "../ui/browser/motion";
import { Options } from "../ui/controls/Options";
import { ErrorBoundary } from "../ui/ErrorBoundary";
import { Caption } from "./panels/Caption";
import { Charts } from "./panels/Charts";
import { Controls } from "./panels/Controls";
import { Address } from "./run/address";
import type { SettingField } from "./run/fields";
import type { AnyPicture, AnyRun } from "./run/types";
import "./lab.css";
import { Settings } from "./panels/Settings";
import { Sharing } from "./panels/Sharing";
import { Status } from "./panels/Status";
import { FrameBuffer } from "./run/frameBuffer";
import { useFrames } from "./useFrames";
import { useSkipLink } from "./useSkipLink";

/** What the server writes into the page. */
export interface LabData<LabRun> {
  usual: LabRun;
  most_steps: number;
  forms: { settings: SettingField[] };
}

interface LabProps<LabRun extends AnyRun, Picture extends AnyPicture> {
  data: LabData<LabRun>;
  fetchFrames: FetchFrames<LabRun, Picture>;
  view: (buffer: FrameBuffer<LabRun, Picture>) => ReactNode;
  /** How things stand, in a line. */
  caption: (picture: Picture, run: LabRun) => string;
  /** What turning selection off does in this world. */
  withoutSelection: string;
  /** The run to start again from, so that it begins as things stand at this step. */
  rewind?: (run: LabRun, step: number) => LabRun;
  /** The settings that something else in the run has decided. */
  settled?: (run: LabRun) => string[];
  /** By name. The first is for whoever is watched, and the settings follow the last. */
  panels: Record<string, (buffer: FrameBuffer<LabRun, Picture>, picture: Picture) => ReactNode>;
}

/** The frame that both worlds share. */
export function Lab<LabRun extends AnyRun, Picture extends AnyPicture>(
  props: LabProps<LabRun, Picture>,
) {
  const { data, fetchFrames, view, caption, withoutSelection, rewind, settled, panels } = props;
  const [buffer] = useState(
    () =>
      new FrameBuffer<LabRun, Picture>(
        { fetchFrames },
        data.usual,
        data.most_steps,
        prefersReducedMotion(),
      ),
  );
  const names = [...Object.keys(panels), "Settings"];
  const [first = ""] = names;
  const [open, setOpen] = useState(first);
  const tabs = useRef<HTMLDivElement>(null);
  const stage = useRef<HTMLDivElement>(null);
  useSyncExternalStore(buffer.changes.subscribe, buffer.changes.getRevision);
  useFrames((ms) => buffer.advance(ms));
  useSkipLink();
  useEffect(() => new Address(buffer, data.usual, data.forms.settings).follow(), [buffer, data]);
  const { picture, watch } = buffer;
  const fields = data.forms.settings.filter(({ name }) => !settled?.(buffer.run).includes(name));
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
          <ErrorBoundary name="The picture">{view(buffer)}</ErrorBoundary>
          <Status buffer={buffer} />
        </div>
        <div className="lab-caption small">
          <ErrorBoundary name="The caption">
            <Caption buffer={buffer} describe={caption} />
          </ErrorBoundary>
          <Sharing buffer={buffer} stage={stage} />
        </div>
        <Controls buffer={buffer} withoutSelection={offersSelection ? withoutSelection : null} />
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
                <Settings buffer={buffer} fields={fields} rewind={rewind} />
              ) : (
                picture && panels[name]?.(buffer, picture)
              )}
            </ErrorBoundary>
          </section>
        ))}
      </div>
      <ErrorBoundary name="The charts">
        <Charts buffer={buffer} />
      </ErrorBoundary>
    </div>
  );
}
