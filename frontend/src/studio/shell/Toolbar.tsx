import { titleOf } from "../../model/wording";
import { Button } from "../../ui/controls/Button";
import { Icon } from "../../ui/controls/Icon";
import { Menu } from "../../ui/controls/Menu";
import { creditedParent } from "../draft/draft";
import { useDraftEditor, useDraftState, useFortress } from "../draft/hooks";
import { TABS, type Tab } from "../draft/view";
import { PinButton } from "./PinnedNotes";
import { SaveTag } from "./SaveStatus";
import { Tabs } from "./Tabs";

const TURNING_ARROW = "M6 0v4h6v1h2v2h1v5h-1v2h-2v1H5v-2h6v-1h2V7h-2V6H6v4L0 5z";

export type DialogName = "new" | "drafts" | "ideas" | "share" | "publish" | "unlisted";

interface ToolbarProps {
  onTab: (tab: Tab) => void;
  onDialog: (name: DialogName) => void;
}

export function Toolbar({ onTab, onDialog }: ToolbarProps) {
  const draftEditor = useDraftEditor();
  const fortress = useFortress();
  const { history, tab, parent, published } = useDraftState((state) => state);
  const credited = creditedParent(fortress, parent);
  return (
    <div className="studio-bar">
      <div className="studio-title">
        <h1 className="draft-name">
          <bdi>{titleOf(fortress)}</bdi>
        </h1>
        {credited && (
          <span className="muted small">
            {credited.id === published?.id ? "editing" : "remixing"}{" "}
            <a href={`/f/${credited.id}`}>
              <bdi>{credited.name}</bdi>
            </a>
          </span>
        )}
        <SaveTag />
      </div>
      <Tabs names={TABS} selected={tab} panelId="workbench" onSelect={onTab} />
      <div className="studio-history">
        <Button
          className="quiet"
          aria-label="Undo"
          title={tab === "Play" ? "Undo an edit" : "Undo (Ctrl+Z)"}
          disabled={history.past.length === 0}
          onClick={() => draftEditor.undo()}
        >
          <Icon path={TURNING_ARROW} />
        </Button>
        <Button
          className="quiet"
          aria-label="Redo"
          title={tab === "Play" ? "Redo an edit" : "Redo (Ctrl+Shift+Z)"}
          disabled={history.future.length === 0}
          onClick={() => draftEditor.redo()}
        >
          <Icon path={TURNING_ARROW} mirrored />
        </Button>
      </div>
      <div className="actions">
        <Menu label="More">
          <Button className="" onClick={() => onDialog("new")}>
            New
          </Button>
          <Button className="" onClick={() => onDialog("drafts")}>
            Drafts
          </Button>
          <PinButton />
        </Menu>
        <Button onClick={() => onDialog("share")}>Share</Button>
        <Button className="button primary" onClick={() => onDialog("publish")}>
          Publish
        </Button>
      </div>
    </div>
  );
}
