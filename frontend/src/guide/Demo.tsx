import { ReactFlowProvider } from "@xyflow/react";
import { type MouseEvent, type ReactNode, useCallback, useState } from "react";
import type { Fortress } from "../api/types";
import { ChecksContext, useChecking } from "../studio/checks/checks";
import { Desk } from "../studio/draft/desk";
import { hasUnappliedText, newDraft } from "../studio/draft/draft";
import { DeskContext, useDesk, useDeskState, useFortress } from "../studio/draft/hooks";
import { Shelf } from "../studio/draft/shelf";
import { Roster } from "../studio/entities/Cast";
import "../studio/entities/entities.css";
import { GraphEditor } from "../studio/entities/GraphEditor";
import { Sentences } from "../studio/entities/Sentences";
import { LiveBoard } from "../studio/LiveBoard";
import { FortressTab } from "../studio/map/FortressTab";
import { Notices } from "../studio/Notices";
import { linkFor } from "../studio/sharing/link";
import "../studio/studio.css";
import type { Grammar } from "../studio/text/completion";
import { TextTab } from "../studio/text/TextTab";
import { undoByKey } from "../studio/undoByKey";
import { Button } from "../ui/Button";
import { ErrorBoundary } from "../ui/ErrorBoundary";
import { useAnswer } from "../ui/useAnswer";
import "./guide.css";

interface DemoProps {
  /** Which of the studio's editors stands beside the board; or "player", for the board alone. */
  editor: string;
  fortress: Fortress;
  grammar: Grammar;
}

/** What is tried in the guide is no one's draft. */
class ScratchShelf extends Shelf {
  override put(): void {}
}

/** A running fortress, with one of the studio's own editors. */
export function Demo({ fortress, ...props }: DemoProps) {
  const [desk] = useState(() => {
    const made = new Desk(new ScratchShelf(), newDraft(fortress));
    if (props.editor === "text") made.show({ tab: "Text" });
    return made;
  });
  return (
    <DeskContext value={desk}>
      <ErrorBoundary name="This example">
        <Bench {...props} />
      </ErrorBoundary>
    </DeskContext>
  );
}

function Bench({ editor, grammar }: Omit<DemoProps, "fortress">) {
  const [desk, fortress, checks] = [useDesk(), useFortress(), useChecking()];
  const { entity: number, history } = useDeskState((state) => state);
  const entity = fortress.entities[number];
  const link = useAnswer(useCallback(() => linkFor(fortress), [fortress]));

  /** A link cannot carry text that has errors, but a draft can. */
  function keepText({ currentTarget }: MouseEvent<HTMLAnchorElement>) {
    if (!hasUnappliedText(desk.draft)) return;
    const shelf = new Shelf();
    const id = shelf.save(desk.draft);
    if (shelf.isSaved(id)) currentTarget.href = `/studio?draft=${id}`;
  }

  const editors: Record<string, ReactNode> = {
    sentences: entity && (
      <>
        <Roster />
        <Sentences key={number} entity={entity} />
      </>
    ),
    graph: entity && (
      <>
        <Roster />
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
        <div className="demo-editor" onKeyDown={({ nativeEvent }) => undoByKey(desk, nativeEvent)}>
          <ErrorBoundary name="The editor">{editors[editor]}</ErrorBoundary>
        </div>
      )}
      <div className="demo-board">
        <LiveBoard compact={editor in editors} />
        <div className="chips small">
          {editor in editors && (
            <Button
              className="chip"
              disabled={history.past.length === 0}
              onClick={() => desk.undo()}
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
