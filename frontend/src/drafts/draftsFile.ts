/** Many drafts in one file, each as the browser stores it. */
import { saveFile } from "../ui/browser/saving";
import { tryOrNull } from "../ui/browser/storage";

const KIND = "fortress drafts";
const VERSION = 1;

export interface FiledDraft {
  readonly id: string;
  readonly stored: string;
}

export function saveDraftsFile(drafts: readonly FiledDraft[]): void {
  const day = new Date().toLocaleDateString("sv"); // which puts the year first
  saveFile(`drafts ${day}.json`, new Blob([writeDraftsFile(drafts)], { type: "application/json" }));
}

/** A damaged draft goes in too, as the text that it is. */
export function writeDraftsFile(drafts: readonly FiledDraft[]): string {
  const items = drafts.map(({ id, stored }) => {
    const draft = tryOrNull(() => JSON.parse(stored));
    return draft === null ? { id, damaged: stored } : { id, draft };
  });
  return JSON.stringify({ kind: KIND, version: VERSION, drafts: items });
}

/** Throws an error that is fit to show. The drafts themselves are checked as they are opened. */
export function readDraftsFile(name: string, text: string): FiledDraft[] {
  const file = tryOrNull(() => JSON.parse(text));
  const damaged = new Error(`${name} is damaged or cut off, so nothing was reopened.`);
  if (file?.kind !== KIND) {
    if (text.startsWith(`{"kind":"${KIND}"`)) throw damaged;
    throw new Error(
      `${name} is not a file of drafts. For one fortress, use New, then Open a file.`,
    );
  }
  if (file.version > VERSION) throw new Error(`${name} was made by a newer release.`);
  if (file.version !== VERSION || !Array.isArray(file.drafts)) throw damaged;
  return file.drafts.map((item: { id?: unknown; draft?: unknown } | null) => ({
    id: String(tryOrNull(() => `${item?.id}`)),
    stored: tryOrNull(() => JSON.stringify(item?.draft)) ?? "",
  }));
}
