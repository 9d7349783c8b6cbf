import { Button } from "../ui/Button";
import { Isolated } from "../ui/Isolated";
import { useDesk, useDeskState } from "./draft/hooks";

/** Always there, if empty, so that a screen reader announces what comes. */
export function Notices() {
  const desk = useDesk();
  const notice = useDeskState((state) => state.notice);
  return (
    <div className="toast" role="status">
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
          <Button className="quiet" aria-label="Dismiss" onClick={() => desk.tell(null)}>
            ✕
          </Button>
        </div>
      )}
    </div>
  );
}
