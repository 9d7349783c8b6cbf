import { Button } from "../../ui/controls/Button";
import { useChecks } from "../checks/checks";
import { runnableIn } from "../checks/useCompiled";
import { DIVERGED } from "../checks/useLeftOut";
import { useDraftEditor, useDraftState, useTyped } from "../draft/hooks";
import { SaveTrouble } from "./SaveStatus";

/** Whatever keeps the draft from being whole, checked and saved. */
export function DraftStatus() {
  const draftEditor = useDraftEditor();
  const typed = useTyped();
  const { onFortress, onText } = useChecks();
  const onTextTab = useDraftState(({ tab }) => tab === "Text");
  const diverged = typed?.standing === "diverged";
  const stuck = diverged || (typed?.standing === "ahead" && onText && !runnableIn(onText));
  const errors = onFortress?.compiled?.diagnostics.filter(({ severity }) => severity === "error");
  return (
    <div className="draft-status small">
      {stuck && (
        <p className="notice">
          {diverged
            ? `${DIVERGED} The board shows what you made there.`
            : "The board shows the last version that could run. Your text is kept, but is not in it yet."}{" "}
          {!onTextTab && (
            <Button className="link" onClick={() => draftEditor.show({ tab: "Text" })}>
              Show the text
            </Button>
          )}
        </p>
      )}
      {onFortress?.failure && !onTextTab && (
        <p className="notice">
          {onFortress.failure.message} You can still edit and play, but you will see no warnings.
        </p>
      )}
      {errors?.[0] && <p className="notice">This cannot be published: {errors[0].message}.</p>}
      <SaveTrouble />
    </div>
  );
}
