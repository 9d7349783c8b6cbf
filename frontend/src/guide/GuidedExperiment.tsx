import { useEffect, useRef, useState, useSyncExternalStore } from "react";
import type { Fortress } from "../api/types";
import { Program } from "../engine/program";
import { Laboratory } from "../player/experiments/laboratory";
import { Results } from "../player/experiments/screen/Results";
import { Player } from "../player/Player";
import { Playback } from "../player/playback/playback";
import { linkFor } from "../studio/formats/link";
import { Button } from "../ui/controls/Button";

interface GuidedExperimentProps {
  fortress: Fortress;
  /** As a link spells it. */
  design: string;
}

/** An experiment that is ready to run. A run that is chosen plays beneath it. */
export function GuidedExperiment({ fortress, design }: GuidedExperimentProps) {
  const [{ laboratory, address }] = useState(() => ({
    laboratory: Laboratory.of(new Playback(new Program(fortress), { paused: true })),
    address: { id: null, link: (fragment: string) => linkFor(fortress, fragment) },
  }));
  useSyncExternalStore(laboratory.changes.subscribe, laboratory.changes.getRevision);
  const [watched, setWatched] = useState(0);
  const player = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (watched > 0) player.current?.scrollIntoView({ block: "nearest" });
  }, [watched]);

  const experiment = laboratory.latest?.experiment;
  if (!experiment) {
    return (
      <Button className="button primary" onClick={() => laboratory.run(design)}>
        Run the experiment
      </Button>
    );
  }
  return (
    <div className="experiment-results">
      <Results
        laboratory={laboratory}
        experiment={experiment}
        onWatch={() => setWatched(watched + 1)}
      />
      {watched > 0 && (
        <div ref={player} className="demo" data-editor="player" data-keys tabIndex={-1}>
          <div className="demo-board">
            <Player playback={laboratory.playback} venue="studio" address={address} />
          </div>
        </div>
      )}
    </div>
  );
}
