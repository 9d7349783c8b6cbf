/** The ways in which a draft is opened. None replaces another draft. */

import { fetchFortress } from "../../api/client";
import type { Details, Fortress } from "../../api/types";
import type { DraftSummary } from "../../drafts/server";
import type { Grammar } from "../../model/grammar";
import { isPacked } from "../../ui/browser/packing";
import { checkOnServer, runnableIn } from "../checks/useCompiled";
import { newDraft, remixOf } from "../draft/draft";
import { DraftEditor, type Notice } from "../draft/draftEditor";
import { DraftStorage } from "../draft/draftStorage";
import { readFortressFile } from "../formats/files";
import { fortressIn } from "../formats/link";
import { beginTutorial, useProgress } from "../tutorial/progress";
import { openToEdit } from "./editing";
import { claimAddress, newToAccount } from "./signedOutDrafts";

/** What the server writes into the page. */
export interface StudioData {
  starter: Fortress;
  blank: Fortress;
  grammar: Grammar;
  examples: { id: string; name: string }[];
  remix: Details | null;
  /** A fortress that its maker has come to update. */
  edit: Details | null;
  /** Those on which listed work is published. */
  terms: string;
  /** Whether new posts wait for a moderator. */
  held: boolean;
  /** The account's draft that the address names, or else its latest. */
  accountDraft: DraftSummary | null;
}

/** The remix or the draft that the address asks for; or else the latest draft; or a new one. */
export function openDraftEditor(
  storage: DraftStorage,
  { starter, blank, remix, edit, accountDraft }: StudioData,
): DraftEditor {
  if (remix) return new DraftEditor(storage, remixOf(remix));
  if (edit) return openToEdit(storage, edit);
  const query = new URLSearchParams(location.search);
  if (query.has("tutorial")) {
    const draftEditor = new DraftEditor(storage, newDraft(blank));
    openTutorial(draftEditor, blank);
    return draftEditor;
  }
  const wanted = query.get("draft");
  const entry = wanted ? storage.find(wanted) : storage.latest(accountDraft?.id);
  const draftEditor = new DraftEditor(storage, entry?.draft ?? newDraft(starter));
  if (entry && !entry.draft) {
    const cause = entry.isNewer ? "was made by a newer release" : "is damaged";
    draftEditor.notify({
      message: `A draft ${cause}, so this is a new one. The old one is still under Drafts.`,
    });
  } else if (wanted && !entry) {
    draftEditor.notify(whyNotOpened(storage, wanted, accountDraft !== null));
  } else if (storage.account && !wanted && newToAccount().length > 0) {
    draftEditor.notify(offerToTakeIn("This browser has drafts that were made signed out."));
  } else if (entry && !wanted) {
    const offer = { label: "Start a new one", take: () => draftEditor.open(newDraft(starter)) };
    draftEditor.notify({ message: "This is your latest draft.", offer });
  }
  return draftEditor;
}

function whyNotOpened({ account }: DraftStorage, id: string, isInAccount: boolean): Notice {
  const instead = "so this is a new one.";
  if (!account)
    return { message: `That draft is not here, ${instead} If it is in your account, sign in.` };
  if (isInAccount) return { message: `That draft could not be fetched, ${instead} Try Drafts.` };
  return new DraftStorage().find(id)
    ? offerToTakeIn(`That draft was made signed out and is not in your account, ${instead}`)
    : {
        message: `That draft is not in your account, ${instead} Drafts lists any that you deleted.`,
      };
}

function offerToTakeIn(message: string): Notice {
  const address = claimAddress();
  return {
    message,
    offer: { label: "Choose what to take in", take: () => location.assign(address) },
  };
}

/** It goes on where it was left, if its draft is still there. */
export function openTutorial(draftEditor: DraftEditor, blank: Fortress): void {
  function begin() {
    const draft = newDraft({ ...blank, name: "My first game" });
    beginTutorial(draft.id);
    draftEditor.open(draft);
  }

  const unfinished = draftEditor.storage.find(useProgress.getState().draft)?.draft;
  if (!unfinished) {
    begin();
    return;
  }
  useProgress.setState({ closed: false });
  if (unfinished.id !== draftEditor.state.id) draftEditor.open(unfinished);
  const offer = { label: "Start over", take: begin };
  draftEditor.notify({ message: "The tutorial goes on where you left it.", offer });
}

export async function openLink(draftEditor: DraftEditor): Promise<void> {
  const { hash } = location;
  if (!isPacked(hash)) return;
  await notifyOfResult(draftEditor, async () => {
    draftEditor.open(newDraft(await fortressIn(hash)), "Play", hash);
    return { message: "Opened from a link. Change anything to make it your own draft." };
  });
}

export function openExample(draftEditor: DraftEditor, id: string): Promise<void> {
  return notifyOfResult(draftEditor, async () => {
    draftEditor.open(remixOf(await fetchFortress(id)));
    return null;
  });
}

/** What cannot run, or cannot be checked, opens as text beside a blank fortress. */
export function openFile(draftEditor: DraftEditor, file: File, blank: Fortress): Promise<void> {
  return notifyOfResult(draftEditor, async () => {
    const { text, conversion } = await readFortressFile(file);
    const fortress = runnableIn(await checkOnServer(text));
    draftEditor.open(
      newDraft(fortress ?? blank, { typed: { text, standing: fortress ? "applied" : "ahead" } }),
      conversion ? "Fortress" : "Entities",
    );
    draftEditor.keep();
    return { message: `Opened ${file.name} as a new draft. ${conversion ?? ""}`.trim() };
  });
}

/** One step, which Undo takes back. */
export function replaceText(draftEditor: DraftEditor, file: File): Promise<void> {
  return notifyOfResult(draftEditor, async () => {
    const { text, conversion = "" } = await readFortressFile(file);
    draftEditor.type(text);
    const offer = { label: "Put it back", take: () => draftEditor.undo() };
    return { message: `The text is now that of ${file.name}. ${conversion}`.trim(), offer };
  });
}

/** Say how it went, either way. */
async function notifyOfResult(
  draftEditor: DraftEditor,
  work: () => Promise<Notice | null>,
): Promise<void> {
  draftEditor.notify(await work().catch(({ message }: Error) => ({ message })));
}
