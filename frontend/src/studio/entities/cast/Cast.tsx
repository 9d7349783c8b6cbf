import { useState } from "react";
import { Button } from "../../../ui/controls/Button";
import { FileButton } from "../../../ui/controls/FileButton";
import { Options } from "../../../ui/controls/Options";
import { useChecks } from "../../checks/checks";
import { useDraftEditor, useDraftState, useFortress } from "../../draft/hooks";
import { FORTRESS_FILES } from "../../formats/files";
import { Nameplate } from "../../widgets/EntityPortrait";
import { ImportDialog } from "./ImportDialog";

export function Cast({ onAdd }: { onAdd: () => void }) {
  const [importing, setImporting] = useState<File | null>(null);
  return (
    <section className="cast-list" aria-label="The cast">
      <EntityPicker />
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
export function EntityPicker() {
  const [draftEditor, { entities }, { warnings }] = [useDraftEditor(), useFortress(), useChecks()];
  const open = useDraftState(({ entity }) => entity);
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
      onChoose={(entity) => draftEditor.show({ entity })}
    />
  );
}
