import { useState } from "react";
import { Button } from "../../ui/Button";
import { FileButton } from "../../ui/FileButton";
import { Options } from "../../ui/Options";
import { useChecks } from "../checks/checks";
import { useDesk, useDeskState, useFortress } from "../draft/hooks";
import { Nameplate } from "../Face";
import { FORTRESS_FILES } from "../files";
import { ImportDialog } from "./ImportDialog";

export function Cast({ onAdd }: { onAdd: () => void }) {
  const [importing, setImporting] = useState<File | null>(null);
  return (
    <section className="cast-list" aria-label="The cast">
      <Roster />
      <div className="chips small">
        <Button className="chip" onClick={onAdd}>
          + New entity
        </Button>
        <FileButton className="chip" accept={FORTRESS_FILES} onFile={setImporting}>
          Import
        </FileButton>
        <Button className="chip" popoverTarget="drawer">
          Backpack
        </Button>
      </div>
      {importing && <ImportDialog file={importing} onClose={() => setImporting(null)} />}
    </section>
  );
}

/** Chooses the open entity. */
export function Roster() {
  const [desk, { entities }, { warnings }] = [useDesk(), useFortress(), useChecks()];
  const open = useDeskState(({ entity }) => entity);
  const options = entities.map((entity, number) => {
    const content = (
      <>
        <Nameplate entity={entity} number={number} />
        {warnings.within(entity) > 0 && (
          <span role="img" aria-label="has warnings" data-severity="warning">
            ⚠
          </span>
        )}
      </>
    );
    return [number, content] as const;
  });
  return (
    <Options
      label="Entity"
      className="roster"
      options={options}
      chosen={open}
      onChoose={(entity) => desk.show({ entity })}
    />
  );
}
