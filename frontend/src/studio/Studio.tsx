import { type DragEvent, useRef, useState } from "react";
import { Chooser } from "../ui/dialogs/Chooser";
import { ErrorBoundary } from "../ui/ErrorBoundary";
import { ChecksContext, useChecking } from "./checks/checks";
import { FortressWarnings } from "./checks/FortressWarnings";
import { useDraftEditor, useDraftState } from "./draft/hooks";
import type { Tab } from "./draft/view";
import { BorrowDialog } from "./entities/cast/BorrowDialog";
import { EntitiesTab } from "./entities/EntitiesTab";
import { type Idea, IdeasDialog } from "./ideas/IdeasDialog";
import { usePastedCollection } from "./levels/usePastedCollection";
import { FortressTab } from "./map/FortressTab";
import { DraftsDialog } from "./opening/DraftsDialog";
import { NewDialog } from "./opening/NewDialog";
import { openFile, replaceText, type StudioData } from "./opening/opening";
import { PublishOrUpdate } from "./sharing/PublishOrUpdate";
import { ShareDraftDialog } from "./sharing/ShareDraftDialog";
import { DraftStatus } from "./shell/DraftStatus";
import { LiveBoard, livePlayback } from "./shell/LiveBoard";
import { Notices } from "./shell/Notices";
import { PinnedNotes } from "./shell/PinnedNotes";
import { useBorrowing } from "./shell/useBorrowing";
import { useUndoInSight } from "./shell/useUndoInSight";
import "./studio.css";
import { type DialogName, Toolbar } from "./shell/Toolbar";
import { Reference } from "./text/Reference";
import { TextTab } from "./text/TextTab";
import { TutorialBar } from "./tutorial/TutorialBar";

/** A profile leads to the drafts. */
function dialogInAddress(): DialogName | null {
  if (location.hash !== "#drafts") return null;
  history.replaceState(null, "", location.pathname + location.search);
  return "drafts";
}

export function Studio({ data }: { data: StudioData }) {
  const draftEditor = useDraftEditor();
  const checks = useChecking();
  const tab = useDraftState((state) => state.tab);
  const opening = useDraftState((state) => state.opening);
  const [dialog, setDialog] = useState<DialogName | null>(dialogInAddress);
  const [idea, setIdea] = useState<Idea>("Surprise me");
  const [playback] = useState(() => livePlayback(draftEditor));
  const panel = useRef<HTMLDivElement>(null);
  const [borrowed, stopBorrowing] = useBorrowing();
  const close = () => setDialog(null);
  useUndoInSight();
  usePastedCollection(data.blank);

  function openTab(name: Tab) {
    draftEditor.show({ tab: name });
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
    if (tab === "Text") void replaceText(draftEditor, file);
    else void openFile(draftEditor, file, data.blank);
  }

  return (
    <ChecksContext value={checks}>
      <div className="studio" onDragOverCapture={takeFile} onDropCapture={takeFile}>
        <Toolbar onTab={openTab} onDialog={setDialog} />
        <ErrorBoundary name="The tutorial">
          <TutorialBar key={opening} />
        </ErrorBoundary>
        <PinnedNotes />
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
            {tab === "Entities" && <EntitiesTab onIdeas={() => setDialog("ideas")} />}
            {tab === "Fortress" && <FortressTab />}
            {tab === "Text" && <TextTab grammar={data.grammar} />}
          </ErrorBoundary>
          <section className="live" aria-label="Live board">
            <LiveBoard playback={playback} compact={tab !== "Play"} charted={tab !== "Text"} />
          </section>
          <div className="margin">
            <ErrorBoundary key={`${opening} ${tab}`} name="This panel">
              <DraftStatus />
              {tab === "Text" ? <Reference /> : <FortressWarnings />}
            </ErrorBoundary>
          </div>
        </div>
        <Notices />
        <Chooser />
        <ErrorBoundary key={dialog ?? borrowed} name="The dialog">
          {borrowed && <BorrowDialog itemId={borrowed} onClose={stopBorrowing} />}
          {dialog === "new" && <NewDialog data={data} onSurprise={surprise} onClose={close} />}
          {dialog === "ideas" && <IdeasDialog idea={idea} onIdea={setIdea} onClose={close} />}
          {dialog === "drafts" && <DraftsDialog starter={data.starter} onClose={close} />}
          {dialog === "share" && (
            <ShareDraftDialog
              playback={playback}
              onUnlisted={() => setDialog("unlisted")}
              onClose={close}
            />
          )}
          {(dialog === "publish" || dialog === "unlisted") && (
            <PublishOrUpdate
              unlisted={dialog === "unlisted"}
              terms={data.terms}
              held={data.held}
              onClose={close}
            />
          )}
        </ErrorBoundary>
      </div>
    </ChecksContext>
  );
}
