import { Button } from "../../ui/controls/Button";
import { useDraftEditor } from "../draft/hooks";

/** Stands by what no menu can edit. */
export function InText() {
  const draftEditor = useDraftEditor();
  return (
    <Button className="link small" onClick={() => draftEditor.show({ tab: "Text" })}>
      Edit in the Text tab
    </Button>
  );
}
