import { useState } from "react";
import { Button } from "../../../ui/controls/Button";
import { FileButton } from "../../../ui/controls/FileButton";
import { FORTRESS_FILES } from "../../formats/files";
import { EntityPicker } from "./EntityPicker";
import { ImportDialog } from "./ImportDialog";

export function Cast({ onAdd, onIdeas }: { onAdd: () => void; onIdeas: () => void }) {
  const [importing, setImporting] = useState<File | null>(null);
  return (
    <section className="cast-list" aria-label="The cast">
      <EntityPicker />
      <div className="chips small">
        <Button className="chip" onClick={onAdd}>
          + New entity
        </Button>
        <Button className="chip" onClick={onIdeas}>
          Ideas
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
