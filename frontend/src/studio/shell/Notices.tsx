import { Button } from "../../ui/controls/Button";
import { useServerReturn } from "../../ui/hooks/useServerReturn";
import { Isolated } from "../../ui/Isolated";
import { useDraftEditor, useDraftState } from "../draft/hooks";
import { useFocusClearOf } from "./useFocusClearOf";

/** Always there, if empty, so that a screen reader announces what comes. */
export function Notices() {
  const draftEditor = useDraftEditor();
  const notice = useDraftState((state) => state.notice);
  const box = useFocusClearOf(notice);
  useServerReturn(notice?.message, () => draftEditor.notify(null));
  return (
    <div ref={box} className="toast" role="status">
      {notice && (
        <div className="panel small">
          <p>
            <Isolated text={notice.message} />{" "}
            {notice.offer && (
              <Button className="link" onClick={notice.offer.take}>
                {notice.offer.label}
              </Button>
            )}
          </p>
          <Button className="quiet" aria-label="Dismiss" onClick={() => draftEditor.notify(null)}>
            ✕
          </Button>
        </div>
      )}
    </div>
  );
}
