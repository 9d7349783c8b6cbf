import { useCallback, useState } from "react";
import { Program } from "../engine/program";
import { required } from "../model/required";
import { Playback } from "../player/playback/playback";
import { SmallPlayer } from "../player/SmallPlayer";
import { prefersReducedMotion } from "../ui/browser/motion";
import { ErrorBoundary } from "../ui/ErrorBoundary";
import { useAnswer } from "../ui/hooks/useAnswer";
import "./atlas.css";
import { type Archive, fortressOf } from "./elites";
import { HeatMap } from "./HeatMap";

/** The archive, beside a run of the elite that is picked in it. */
export function Atlas({ archive }: { archive: Archive }) {
  const [elite, setElite] = useState(() =>
    required(archive.elites.toSorted((a, b) => b.fitness - a.fitness)[0]),
  );
  const start = useCallback(
    async () =>
      new Playback(new Program(await fortressOf(archive, elite)), {
        paused: prefersReducedMotion(),
      }),
    [archive, elite],
  );
  const playback = useAnswer(start);
  const measures = archive.measures.map((name, place) => `${name} ${elite.measures[place]}`);
  return (
    <div className="atlas">
      <HeatMap archive={archive} picked={elite} onPick={setElite} />
      <section aria-label="The picked elite">
        <p role="status">
          <strong>elites/{elite.cell.join("_")}.txt</strong>
          <br />
          <span className="muted small">
            {[`fitness ${elite.fitness}`, ...measures].join(" · ")}
          </span>
        </p>
        {playback instanceof Error && <p role="alert">This file is damaged.</p>}
        <ErrorBoundary key={elite.cell.join()} name="The player">
          {playback instanceof Playback && <SmallPlayer playback={playback} compact />}
        </ErrorBoundary>
      </section>
    </div>
  );
}
