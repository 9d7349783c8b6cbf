import { useState } from "react";
import type { Fortress } from "../../api/types";
import type { ListedDraft } from "../../drafts/accountDrafts";
import { Dialog } from "../../ui/dialogs/Dialog";
import { useDraftEditor } from "../draft/hooks";
import { DeletedDrafts } from "./DeletedDrafts";
import { DraftList } from "./DraftList";
import { EarlierStates } from "./EarlierStates";

interface DraftsDialogProps {
  /** What opens when the open draft is deleted. */
  starter: Fortress;
  onClose: () => void;
}

export function DraftsDialog({ starter, onClose }: DraftsDialogProps) {
  const { account } = useDraftEditor().storage;
  const [view, setView] = useState<"all" | "deleted" | ListedDraft>("all");
  const back = () => setView("all");
  // The keys make each view a new dialog, so that the focus starts at its top.
  if (!account || view === "all") {
    return (
      <Dialog
        key="all"
        title={account ? "Your drafts" : "Drafts in this browser"}
        onClose={onClose}
      >
        <DraftList starter={starter} onView={setView} onClose={onClose} />
      </Dialog>
    );
  }
  return view === "deleted" ? (
    <Dialog key="deleted" title="Deleted drafts" onClose={back}>
      <DeletedDrafts account={account} />
    </Dialog>
  ) : (
    <Dialog key="history" title="History" onClose={back}>
      <EarlierStates account={account} listed={view} onRestored={onClose} />
    </Dialog>
  );
}
