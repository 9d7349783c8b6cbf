import { useState } from "react";
import { ApiError } from "../../api/client";
import { collectSpecies, filmCreatures } from "../../api/lab";
import { Button } from "../../ui/Button";
import { FileButton } from "../../ui/FileButton";
import { SaveButton } from "../../ui/SaveButton";
import type { PanelProps } from "./CreaturesLab";

const MOST_BYTES = 10_000;

export function SpeciesPanel({ reel }: PanelProps) {
  const [fault, setFault] = useState("");
  const { run } = reel;

  async function collect(signal: AbortSignal): Promise<Blob> {
    const species = await collectSpecies(reel.run, reel.step).run(signal, () => {});
    return new Blob([`${JSON.stringify(species, null, 2)}\n`], { type: "application/json" });
  }

  /** The server has the last word on it, before this run is given up. */
  async function load(file: File) {
    try {
      const species = JSON.parse(await file.slice(0, MOST_BYTES).text()) ?? {};
      const trial = filmCreatures({
        run: { ...run, species },
        step: 0,
        frames: 1,
        every: 1,
        watch: null,
      });
      await trial.run(new AbortController().signal, () => {});
      setFault("");
      reel.start({ ...run, species });
    } catch (error) {
      const away = error instanceof ApiError && error.away;
      setFault(
        away ? error.message : `${file.name} is not a species of version 1, as the lab writes one.`,
      );
    }
  }

  return (
    <>
      <p>A species is the genes of this world's five best creatures.</p>
      <div className="chips">
        <SaveButton className="chip" fileName="species.json" make={collect}>
          Download this species
        </SaveButton>
      </div>
      <p>
        Load one, and this world starts again with those as its founders. They keep their wiring,
        and can mate at once.
      </p>
      <div className="chips">
        <FileButton className="chip" accept=".json,application/json" onFile={load}>
          Load a species
        </FileButton>
        {run.species && (
          <Button className="chip" onClick={() => reel.start({ ...run, species: null })}>
            Start without it
          </Button>
        )}
      </div>
      {run.species && <p className="notice">This world began with a loaded species.</p>}
      {fault && (
        <p role="alert" data-severity="error">
          {fault}
        </p>
      )}
    </>
  );
}
