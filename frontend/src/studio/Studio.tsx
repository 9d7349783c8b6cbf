import { useRef, useState } from "react";
import type { Receipt } from "../api/types";
import { Player } from "../player/Player";
import { Console } from "./Console";
import { saveTextFile } from "./files";
import { OpenButton } from "./OpenButton";
import { PublishDialog } from "./PublishDialog";
import { Reference } from "./Reference";
import { saveToken } from "./storage";
import "./studio.css";
import { Tabs } from "./Tabs";
import { TextEditor } from "./TextEditor";
import { useCompiler } from "./useCompiler";
import { useDraft } from "./useDraft";
import { useLivePlayback } from "./useLivePlayback";

export interface StudioStart {
  text: string;
  parent: { id: string; name: string } | null;
}

const TABS = ["Text", "Play"] as const;

export function Studio({ text: startText, parent }: StudioStart) {
  const parentId = parent?.id ?? null;
  const draft = useDraft(startText, parentId);
  const { editor, text, saved, notice } = draft;
  const [tab, setTab] = useState<(typeof TABS)[number]>("Text");
  const [publishing, setPublishing] = useState(false);
  const panel = useRef<HTMLDivElement>(null);

  const verdict = useCompiler(text);
  const current = verdict?.text === text ? verdict : null;
  const playback = useLivePlayback(verdict?.compiled);
  const fortress = verdict?.compiled?.fortress;
  // A file that was opened here may name a parent of its own.
  const credited = fortress?.parent && fortress.parent !== parentId ? null : parent;

  function openTab(name: typeof tab) {
    setTab(name);
    // Off the tabs, so that the arrows play.
    if (name === "Play") panel.current?.focus({ preventScroll: true });
  }

  function finish({ id, token }: Receipt) {
    saveToken(id, token);
    draft.discard();
    location.assign(`/f/${id}`);
  }

  return (
    <div className="studio">
      <div className="toolbar">
        <h1>Studio</h1>
        <span className="muted small">
          {credited && (
            <>
              remixing{" "}
              <a href={`/f/${credited.id}`}>
                <bdi>{credited.name}</bdi>
              </a>{" "}
            </>
          )}
          {saved !== null && <span className="tag">{saved ? "draft saved" : "not saved"}</span>}
        </span>
        <div className="actions push">
          <OpenButton
            onOpen={(opened, name) => draft.replace(opened, `Opened ${name}.`)}
            onFailure={(message) => draft.setNotice({ message })}
          />
          <button
            type="button"
            className="button"
            onClick={() => saveTextFile(fortress?.name || "fortress", text)}
          >
            Download
          </button>
          <button type="button" className="button primary" onClick={() => setPublishing(true)}>
            Publish
          </button>
        </div>
      </div>
      <div className="tab-row">
        <Tabs names={TABS} selected={tab} panelId="workbench" onSelect={openTab} />
        <p className="small" role="status">
          {notice?.message}{" "}
          {notice?.offer && (
            <button type="button" className="link" onClick={notice.offer.take}>
              {notice.offer.label}
            </button>
          )}
        </p>
      </div>
      <div
        ref={panel}
        id="workbench"
        className="workbench"
        role="tabpanel"
        aria-label={tab}
        data-tab={tab}
        tabIndex={-1}
      >
        <div className="writing" hidden={tab !== "Text"}>
          <TextEditor
            editor={editor}
            initialText={draft.initialText}
            diagnostics={current?.compiled?.diagnostics}
            onChange={draft.edit}
          />
          <Console verdict={verdict} onPick={(diagnostic) => editor.current?.jumpTo(diagnostic)} />
        </div>
        <div className="live">
          {playback ? (
            <Player playback={playback} compact={tab === "Text"} />
          ) : (
            <p className="empty muted">
              The board shows here once the text has a map and no errors.
            </p>
          )}
          {playback && !fortress?.map.length && (
            <p className="notice small">This is the last version that could run.</p>
          )}
        </div>
        {tab === "Text" && <Reference />}
      </div>
      {publishing && (
        <PublishDialog
          verdict={current}
          parentId={credited?.id ?? null}
          onPublished={finish}
          onClose={() => setPublishing(false)}
        />
      )}
    </div>
  );
}
