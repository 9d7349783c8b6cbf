import { Dialog } from "../../../ui/dialogs/Dialog";
import { Additions, LineSlots } from "./LineSlots";
import type { LineEditor } from "./lineEditor";
import "./sentences.css";

/** The sentence of one part of the graph. */
export function LineDialog({ editor, onClose }: { editor: LineEditor; onClose: () => void }) {
  return (
    <Dialog title={`This ${editor.address.kind}`} className="line-dialog small" onClose={onClose}>
      <LineSlots editor={editor} />
      <div className="chips">
        <Additions editor={editor} />
      </div>
    </Dialog>
  );
}
