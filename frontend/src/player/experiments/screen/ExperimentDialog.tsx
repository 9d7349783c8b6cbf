import { useCallback, useEffect, useRef, useSyncExternalStore } from "react";
import { SAFE_LINK_LENGTH } from "../../../ui/browser/links";
import { CopyField } from "../../../ui/controls/CopyField";
import { Dialog } from "../../../ui/dialogs/Dialog";
import { useAnswer } from "../../../ui/hooks/useAnswer";
import type { Playback } from "../../playback/playback";
import type { Surroundings } from "../../venue";
import { spellForm } from "../form";
import { Laboratory } from "../laboratory";
import { sweepCommand } from "../table";
import { DesignForm } from "./DesignForm";
import { Results } from "./Results";

interface ExperimentDialogProps extends Surroundings {
  playback: Playback;
  onWatch: () => void;
  onClose: () => void;
}

export function ExperimentDialog(props: ExperimentDialogProps) {
  const { playback, address, venue, onWatch, onClose } = props;
  const laboratory = Laboratory.of(playback);
  useSyncExternalStore(laboratory.changes.subscribe, laboratory.changes.getRevision);
  const { latest } = laboratory;
  const { experimentLink } = playback;
  const results = useRef<HTMLElement>(null);
  const fragment = latest && venue !== "notebook" ? spellForm(latest.form, laboratory.view) : "";
  const link = useAnswer(
    useCallback(async () => fragment && address.link(fragment), [address, fragment]),
  );

  useEffect(() => {
    if (!playback.experimentLink) laboratory.resume();
  }, [laboratory, playback]);
  useEffect(() => laboratory.edit({ held: playback.movedSliders() }), [laboratory, playback]);
  useEffect(() => {
    playback.experimentLink = null;
    if (experimentLink) laboratory.run(experimentLink);
  }, [experimentLink, playback, laboratory]);
  useEffect(() => {
    // On a narrow screen they are below the form.
    const isBelow = results.current && results.current.offsetLeft < results.current.offsetWidth / 4;
    if (latest && isBelow) results.current?.scrollIntoView();
  }, [latest]);

  return (
    <Dialog title="Experiment" className="experiment" onClose={onClose}>
      <DesignForm laboratory={laboratory} />
      <section ref={results} className="experiment-results" aria-label="Results">
        {latest ? (
          <>
            <Results laboratory={laboratory} experiment={latest.experiment} onWatch={onWatch} />
            {fragment && (
              <div className="field small">
                A link that repeats this experiment
                <CopyField label="Link" text={typeof link === "string" ? link : ""} />
                {typeof link === "string" && link.length > SAFE_LINK_LENGTH && (
                  <span className="muted">It is long, so some chat programs may cut it off.</span>
                )}
              </div>
            )}
            <details className="small">
              <summary>The same table in a terminal</summary>
              <CopyField label="Command" text={sweepCommand(latest.experiment.design)} />
            </details>
          </>
        ) : (
          <div className="experiment-empty">
            <p>One run can be luck. Press Run to make many, and see what usually happens.</p>
            <p className="small muted" dir="auto">
              {playback.program.fortress.notes}
            </p>
          </div>
        )}
      </section>
    </Dialog>
  );
}
