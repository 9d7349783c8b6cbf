import { ReactFlowProvider } from "@xyflow/react";
import { type MouseEvent, type ReactNode, useCallback, useState } from "react";
import type { Fortress } from "../api/types";
import type { Grammar } from "../model/grammar";
import { ChecksContext, useChecking } from "../studio/checks/checks";
import { type Draft, hasUnappliedText, newDraft } from "../studio/draft/draft";
import { DraftEditor } from "../studio/draft/draftEditor";
import { DraftStorage } from "../studio/draft/draftStorage";
import {
  DraftEditorContext,
  useDraftEditor,
  useDraftState,
  useFortress,
} from "../studio/draft/hooks";
import { EntityPicker } from "../studio/entities/cast/EntityPicker";
import "../studio/entities/entities.css";
import { GraphEditor } from "../studio/entities/machine/GraphEditor";
import { Sentences } from "../studio/entities/sentences/Sentences";
import { linkFor } from "../studio/formats/link";
import { FortressTab } from "../studio/map/FortressTab";
import { LiveBoard, livePlayback } from "../studio/shell/LiveBoard";
import { Notices } from "../studio/shell/Notices";
import "../studio/studio.css";
import { undoByKey } from "../studio/shell/undoByKey";
import { TextTab } from "../studio/text/TextTab";
import { Button } from "../ui/controls/Button";
import { ErrorBoundary } from "../ui/ErrorBoundary";
import { useAnswer } from "../ui/hooks/useAnswer";
import "./guide.css";

interface DemoProps {
  /** Which of the studio's editors stands beside the board; or "player", for the board alone. */
  editor: string;
  fortress: Fortress;
  grammar: Grammar;
}

/** What is tried in the guide is no one's draft. */
class ScratchStorage extends DraftStorage {
  override save({ id }: Draft): string {
    return id;
  }
}

/** A running fortress, with one of the studio's own editors. */
export function Demo({ fortress, ...props }: DemoProps) {
  const [draftEditor] = useState(() => {
    const made = new DraftEditor(new ScratchStorage(), newDraft(fortress));
    if (props.editor === "text") made.show({ tab: "Text" });
    return made;
  });
  return (
    <DraftEditorContext value={draftEditor}>
      <ErrorBoundary name="This example">
        <Workbench {...props} />
      </ErrorBoundary>
    </DraftEditorContext>
  );
}

function Workbench({ editor, grammar }: Omit<DemoProps, "fortress">) {
  const draftEditor = useDraftEditor();
  const fortress = useFortress();
  const checks = useChecking();
  const [playback] = useState(() => livePlayback(draftEditor));
  const [storage] = useState(() => DraftStorage.ofThisPage());
  const { entity: number, history } = useDraftState((state) => state);
  const entity = fortress.entities[number];
  const link = useAnswer(useCallback(() => linkFor(fortress), [fortress]));

  /** A link cannot carry text that has errors, but a draft can. */
  function keepText({ currentTarget }: MouseEvent<HTMLAnchorElement>) {
    if (!hasUnappliedText(draftEditor.draft)) return;
    const id = storage.save(draftEditor.draft);
    if (storage.isSaved(id)) currentTarget.href = `/studio?draft=${id}`;
  }

  const editors: Record<string, ReactNode> = {
    sentences: entity && (
      <>
        <EntityPicker />
        <Sentences key={number} entity={entity} label={`Rules of ${fortress.name}`} />
      </>
    ),
    graph: entity && (
      <>
        <EntityPicker />
        <ReactFlowProvider key={number}>
          <GraphEditor entity={entity} number={number} />
        </ReactFlowProvider>
      </>
    ),
    map: <FortressTab settings={false} />,
    text: <TextTab grammar={grammar} buttons={false} />,
  };
  return (
    <ChecksContext value={checks}>
      {editors[editor] && (
        // biome-ignore lint/a11y/noStaticElementInteractions: it hears the keys of the controls inside
        <div
          className="demo-editor"
          onKeyDown={({ nativeEvent }) => undoByKey(draftEditor, nativeEvent)}
        >
          <ErrorBoundary name="The editor">{editors[editor]}</ErrorBoundary>
        </div>
      )}
      <div className="demo-board">
        <LiveBoard
          playback={playback}
          compact={editor in editors}
          charted={fortress.numbers?.some(({ slider }) => slider)}
        />
        <div className="chips small">
          {editor in editors && (
            <Button
              className="chip"
              disabled={history.past.length === 0}
              onClick={() => draftEditor.undo()}
            >
              Undo
            </Button>
          )}
          <a className="chip" href={typeof link === "string" ? link : "/studio"} onClick={keepText}>
            Take it to the studio
          </a>
        </div>
      </div>
      <Notices />
    </ChecksContext>
  );
}
