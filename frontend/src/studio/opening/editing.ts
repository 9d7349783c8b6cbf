/** Opens a maker's published fortress in the studio, so that publishing it is an update. */
import type { Details } from "../../api/types";
import { type Draft, newDraft } from "../draft/draft";
import { DraftEditor } from "../draft/draftEditor";
import type { DraftStorage } from "../draft/draftStorage";

/** In the draft that it has, unless there is none or another revision than the latest is asked for. */
export function openToEdit(storage: DraftStorage, details: Details): DraftEditor {
  const { id, revision, latest_revision } = details;
  const isLatest = revision === latest_revision;
  const kept = isLatest && storage.list().find(({ draft }) => draft?.published?.id === id)?.draft;
  const draftEditor = new DraftEditor(storage, kept || draftOf(details));
  if (!kept) {
    const message = `This is a new draft of revision ${revision}. Publish offers it as an update.`;
    draftEditor.notify({ message });
  } else if (kept.published && kept.published.revision < revision) {
    const take = () => draftEditor.open(draftOf(details));
    draftEditor.notify({
      message: `This is your draft, which comes from revision ${kept.published.revision}. The latest is revision ${revision}.`,
      offer: { label: "Open the latest", take },
      lasting: true,
    });
  }
  return draftEditor;
}

function draftOf({ id, name, revision, latest_revision, review, fortress }: Details): Draft {
  // A copy of the draft is a remix of what others can see.
  const parent = { id, name, revision: review === "shown" ? revision : latest_revision };
  return newDraft(fortress, { parent, published: { id, revision } });
}
