import type { SaveState } from "../../drafts/accountDrafts";
import { useAccountDrafts, useDraftEditor, useDraftState } from "../draft/hooks";

const TAGS: Record<SaveState["kind"], string> = {
  saved: "saved in account",
  saving: "saving…",
  offline: "on this device",
  "signed out": "on this device",
  refused: "on this device",
};

/** Where the open draft is. `saved` is null until there is something to save. */
function useSaving(): { saved: boolean | null; state: SaveState | undefined } {
  const { storage } = useDraftEditor();
  const account = useAccountDrafts();
  const id = useDraftState((state) => state.id);
  const saved = useDraftState((state) => state.saved);
  const isGone = account && !storage.find(id);
  return { saved: isGone ? null : saved, state: account?.stateOf(id) };
}

/** A few words beside the draft's name. */
export function SaveTag() {
  const { saved, state } = useSaving();
  if (saved === null) return null;
  const isLost = !saved && state?.kind !== "saving";
  const severity = state && "why" in state ? "warning" : undefined;
  return (
    <span className="tag save-tag" data-severity={isLost ? "error" : severity}>
      {isLost ? "not saved" : state ? TAGS[state.kind] : "saved in browser"}
    </span>
  );
}

/** The reason, if the draft is not where it should be. */
export function SaveTrouble() {
  const { saved, state } = useSaving();
  if (saved === null) return null;
  const trouble = state ? unsentInWords(state, saved) : !saved && NO_STORAGE;
  if (!trouble) return null;
  return (
    <p className="notice" role="status">
      {trouble}{" "}
      {state?.kind === "signed out" && (
        <a href="/sign-in" data-comes-back>
          Sign in again
        </a>
      )}
    </p>
  );
}

const NO_STORAGE =
  "This browser's storage is blocked or full. To keep your work, use Share before you leave.";

/** Null for a draft that is in the account, or on its way there. */
export function unsentInWords(state: SaveState, isOnDevice: boolean): string | null {
  if (!("why" in state)) return null;
  if (!isOnDevice) return `${state.why} ${NO_STORAGE}`;
  if (state.kind === "offline")
    return "The latest changes are only on this device until the site can be reached.";
  return `The latest changes are only on this device. ${state.why}`;
}
