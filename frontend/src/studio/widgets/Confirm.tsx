import { Button } from "../../ui/controls/Button";
import { Dialog } from "../../ui/dialogs/Dialog";
import { Isolated } from "../../ui/Isolated";

interface ConfirmProps {
  title: string;
  /** What would be lost. */
  losses: readonly string[];
  /** What leads in to them. */
  lead?: string;
  action: string;
  onConfirm: () => void;
  onClose: () => void;
}

export function Confirm({
  title,
  losses,
  lead = "These would go too:",
  action,
  onConfirm,
  onClose,
}: ConfirmProps) {
  return (
    <Dialog title={title} onClose={onClose}>
      <div className="form">
        <p>{losses.length > 0 ? lead : "Nothing else depends on it."}</p>
        {losses.length > 0 && (
          <ul className="losses small">
            {[...losses.entries()].map(([number, loss]) => (
              <li key={number}>
                <Isolated text={loss} />
              </li>
            ))}
          </ul>
        )}
        <p className="actions">
          <Button data-first onClick={onClose}>
            Cancel
          </Button>
          <Button
            className="button primary"
            onClick={() => {
              onClose();
              onConfirm();
            }}
          >
            {action}
          </Button>
        </p>
      </div>
    </Dialog>
  );
}
