import { useState } from "react";
import { ApiError } from "../../api/http";
import { collectSpecies, fetchCreaturesFrames } from "../../api/lab";
import type { CreaturesRun } from "../../api/types";
import { Button } from "../../ui/controls/Button";
import { FileButton } from "../../ui/controls/FileButton";
import { SaveButton } from "../../ui/controls/SaveButton";
import { useWaiting } from "../../ui/hooks/useWaiting";
import { rewind } from "./habitat";
import type { PanelProps } from "./types";

const MOST_BYTES = 10_000;

export function SpeciesPanel({ buffer, data }: PanelProps) {
  const [failure, setFailure] = useState("");
  const waiting = useWaiting();
  const { run } = buffer;

  async function collect(signal: AbortSignal): Promise<Blob> {
    const species = await collectSpecies(buffer.run, buffer.step).run(signal, () => {});
    return new Blob([`${JSON.stringify(species, null, 2)}\n`], { type: "application/json" });
  }

  /** With selection on, since its switch is not offered beside a species. */
  function startWith(species: CreaturesRun["species"]) {
    const settings = { ...buffer.run.settings, selection: true };
    buffer.start({ ...rewind(buffer.run, buffer.step, data.usual_habitat), settings, species });
  }

  /** The server has the last word on it, before this run is given up. */
  async function load(file: File) {
    try {
      const species = JSON.parse(await file.slice(0, MOST_BYTES).text()) ?? {};
      const trial = fetchCreaturesFrames({
        run: { ...run, species },
        step: 0,
        frames: 1,
        every: 1,
        watch: null,
      });
      await trial.run(new AbortController().signal, () => {});
      setFailure("");
      startWith(species);
    } catch (error) {
      const away = error instanceof ApiError && error.away;
      setFailure(
        away
          ? error.message
          : `${file.name} is not a species of version 1. Load a file that the lab saved.`,
      );
    }
  }

  return (
    <>
      <p>
        A species holds the genes of up to five creatures: the best-fed ones alive. If none has been
        born since the last restart, it holds the five that the restart used.
      </p>
      <div className="chips">
        <SaveButton className="chip" fileName="species.json" make={collect}>
          Download this species
        </SaveButton>
      </div>
      <p>
        Loading a species restarts this world, in this habitat, with its creatures and mutated
        copies of them. They keep their wiring, and mating is allowed from the start.
      </p>
      <div className="chips">
        <FileButton className="chip" accept=".json,application/json" onFile={load}>
          Load a species
        </FileButton>
        {run.species && (
          <Button className="chip" onClick={() => startWith(null)}>
            Start without it
          </Button>
        )}
      </div>
      {waiting && <p role="status">{waiting}</p>}
      {run.species && <p className="notice">This world began with a loaded species.</p>}
      {failure && (
        <p role="alert" data-severity="error">
          {failure}
        </p>
      )}
    </>
  );
}
