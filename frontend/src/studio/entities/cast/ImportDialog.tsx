import { useEffect, useState } from "react";
import { importEntities } from "../../../api/client";
import type { Import } from "../../../api/types";
import { labelOf } from "../../../model/wording";
import { Button } from "../../../ui/controls/Button";
import { Dialog } from "../../../ui/dialogs/Dialog";
import { useDraftEditor, useFortress } from "../../draft/hooks";
import { readFortressFile } from "../../formats/files";
import { addToCast, Newcomers } from "./newcomers";

/** Shows what a file would bring, and asks whom its unknown targets should mean. */
export function ImportDialog({ file, onClose }: { file: File; onClose: () => void }) {
  const draftEditor = useDraftEditor();
  const fortress = useFortress();
  const [bindings, setBindings] = useState<Import["bindings"]>({});
  const [answer, setAnswer] = useState<{ to: object; result?: Import; failure?: string } | null>(
    null,
  );
  useEffect(() => {
    let wanted = true;
    readFortressFile(file)
      .then(({ text }) => importEntities(text, fortress, bindings))
      .then(
        (result) => {
          if (wanted) setAnswer({ to: bindings, result });
        },
        ({ message }: Error) => {
          if (wanted) setAnswer({ to: bindings, failure: message });
        },
      );
    return () => {
      wanted = false;
    };
  }, [file, fortress, bindings]);
  const result = answer?.result;

  function accept() {
    if (!result) return;
    onClose();
    addToCast(draftEditor, result);
  }

  return (
    <Dialog title={`Import ${file.name}`} onClose={onClose}>
      <div className="form">
        {result && (
          <ImportPreview
            result={result}
            known={fortress.entities.map(({ glyph }) => glyph)}
            bindings={bindings}
            onBind={setBindings}
          />
        )}
        {answer?.failure && (
          <p role="alert" data-severity="error">
            {answer.failure}
          </p>
        )}
        <p className="actions">
          <Button onClick={onClose}>Cancel</Button>
          <Button
            className="button primary"
            disabled={!result || answer.to !== bindings}
            onClick={accept}
          >
            Add to the cast
          </Button>
        </p>
      </div>
    </Dialog>
  );
}

interface ImportPreviewProps {
  result: Import;
  /** The glyphs of the cast so far. */
  known: string[];
  bindings: Import["bindings"];
  onBind: (bindings: Import["bindings"]) => void;
}

function ImportPreview({ result, known, bindings, onBind }: ImportPreviewProps) {
  const real = [...known, ...Object.values(result.glyphs)];
  return (
    <>
      <Newcomers grown={result} />
      {Object.keys(result.bindings).map((target) => (
        <label key={target} className="field">
          Its rules mention {target}. Who is that?
          <select
            value={bindings[target] ?? target}
            onChange={(event) => onBind({ ...bindings, [target]: event.target.value })}
          >
            {!real.includes(target) && <option value={target}>A new entity, {target}</option>}
            {result.fortress.entities
              .filter(({ glyph }) => real.includes(glyph))
              .map((entity) => (
                <option key={entity.glyph} value={entity.glyph}>
                  {labelOf(entity)}
                </option>
              ))}
          </select>
        </label>
      ))}
    </>
  );
}
