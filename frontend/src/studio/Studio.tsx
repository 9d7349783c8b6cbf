import { type DragEvent, useRef, useState } from "react";
import { Chooser } from "../ui/Chooser";
import { ErrorBoundary } from "../ui/ErrorBoundary";
import { useMedia } from "../ui/useMedia";
import { Absences } from "./checks/Absences";
import { ChecksContext, useChecking } from "./checks/checks";
import { DraftsDialog } from "./draft/DraftsDialog";
import type { Tab } from "./draft/desk";
import { useDesk, useDeskState } from "./draft/hooks";
import { NewDialog } from "./draft/NewDialog";
import { openFile, replaceText, type Supplies } from "./draft/opening";
import { Behaviours } from "./entities/Behaviours";
import { BorrowDialog } from "./entities/BorrowDialog";
import { EntitiesTab } from "./entities/EntitiesTab";
import { type Idea, IdeasDialog } from "./ideas/IdeasDialog";
import { LiveBoard } from "./LiveBoard";
import { FortressTab } from "./map/FortressTab";
import { Notices } from "./Notices";
import { Standing } from "./Standing";
import { PublishDialog } from "./sharing/PublishDialog";
import { ShareDialog } from "./sharing/ShareDialog";
import { useBorrowing } from "./useBorrowing";
import { useUndoInSight } from "./useUndoInSight";
import "./studio.css";
import { type DialogName, Toolbar } from "./Toolbar";
import { Reference } from "./text/Reference";
import { TextTab } from "./text/TextTab";
import { Coach } from "./tutorial/Coach";

export function Studio({ supplies }: { supplies: Supplies }) {
  const [desk, checks] = [useDesk(), useChecking()];
  const tab = useDeskState((state) => state.tab);
  const opening = useDeskState((state) => state.opening);
  const [dialog, setDialog] = useState<DialogName | null>(null);
  const [idea, setIdea] = useState<Idea>("Surprise me");
  const wide = useMedia("(width >= 60rem)");
  const panel = useRef<HTMLDivElement>(null);
  const [borrowed, stopBorrowing] = useBorrowing();
  const close = () => setDialog(null);
  useUndoInSight();

  function openTab(name: Tab) {
    desk.show({ tab: name });
    // Off the tabs, so that the arrows play.
    if (name === "Play") panel.current?.focus({ preventScroll: true });
  }

  function surprise() {
    setIdea("Surprise me");
    setDialog("ideas");
  }

  function takeFile(event: DragEvent) {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    const [file] = event.dataTransfer.files;
    if (event.type !== "drop" || !file) return;
    void (tab === "Text" ? replaceText(desk, file) : openFile(desk, file, supplies.blank));
  }

  return (
    <ChecksContext value={checks}>
      <div className="studio" onDragOverCapture={takeFile} onDropCapture={takeFile}>
        <Toolbar onTab={openTab} onDialog={setDialog} />
        <ErrorBoundary name="The tutorial">
          <Coach key={opening} />
        </ErrorBoundary>
        <div
          ref={panel}
          id="workbench"
          className="workbench"
          role="tabpanel"
          aria-label={tab}
          data-tab={tab}
          tabIndex={-1}
        >
          <ErrorBoundary key={`${opening} ${tab}`} name={`The ${tab} tab`}>
            {tab === "Entities" && <EntitiesTab wide={wide} />}
            {tab === "Fortress" && <FortressTab />}
            {tab === "Text" && <TextTab grammar={supplies.grammar} />}
          </ErrorBoundary>
          <section className="live" aria-label="Live board">
            <LiveBoard compact={tab !== "Play"} />
          </section>
          <div className="margin">
            <ErrorBoundary key={`${opening} ${tab}`} name="This panel">
              <Standing />
              {tab === "Text" ? <Reference /> : <Absences />}
              {tab === "Entities" && wide && <Behaviours />}
            </ErrorBoundary>
          </div>
        </div>
        <Notices />
        <Chooser />
        <ErrorBoundary key={dialog ?? borrowed} name="The dialog">
          {borrowed && <BorrowDialog itemId={borrowed} onClose={stopBorrowing} />}
          {dialog === "new" && (
            <NewDialog supplies={supplies} onSurprise={surprise} onClose={close} />
          )}
          {dialog === "ideas" && <IdeasDialog idea={idea} onIdea={setIdea} onClose={close} />}
          {dialog === "drafts" && <DraftsDialog starter={supplies.starter} onClose={close} />}
          {dialog === "share" && (
            <ShareDialog onUnlisted={() => setDialog("unlisted")} onClose={close} />
          )}
          {(dialog === "publish" || dialog === "unlisted") && (
            <PublishDialog
              unlisted={dialog === "unlisted"}
              terms={supplies.terms}
              held={supplies.held}
              onClose={close}
            />
          )}
        </ErrorBoundary>
      </div>
    </ChecksContext>
  );
}
