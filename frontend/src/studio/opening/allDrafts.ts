/** Downloading all of one's drafts, and reopening them from that file. */
import { type FiledDraft, readDraftsFile } from "../../drafts/draftsFile";
import { counted } from "../../model/wording";
import { digestOf } from "../../ui/digest";
import type { Draft } from "../draft/draft";
import { type DraftStorage, type Entry, USABLE_ID } from "../draft/draftStorage";
import { isSame } from "../draft/equality";

const MOST_FILE_BYTES = 400 * 2 ** 20;

type Outcome = "reopened" | "beside" | "present" | "older" | "unreadable";
export type Tally = Record<Outcome, number>;

/** `isWhole` is false if the account may hold more, which could not be fetched. */
export async function gatherDrafts(
  storage: DraftStorage,
): Promise<{ drafts: FiledDraft[]; isWhole: boolean }> {
  let isWhole = (await storage.account?.refresh()) ?? true;
  const drafts = storage.list();
  const here = new Set(drafts.map(({ id }) => id));
  for (const { id } of storage.account?.list() ?? []) {
    if (here.has(id) || !isWhole) continue;
    const entry = await storage.peek(id).catch(() => "failed" as const);
    if (entry === "failed") isWhole = false;
    else if (entry) drafts.push(entry);
  }
  return { drafts, isWhole };
}

/**
 * It never replaces a draft. A version that differs from the one here is put beside it, unless it is
 * older and `evenOlder` is false. It throws an error that is fit to show.
 */
export async function reopenDrafts(
  storage: DraftStorage,
  file: File,
  evenOlder = false,
): Promise<Tally> {
  if (file.size > MOST_FILE_BYTES)
    throw new Error(`${file.name} is too long: the limit is ${MOST_FILE_BYTES / 2 ** 20} MiB.`);
  const filed = readDraftsFile(file.name, await file.text());
  const deleted = new Set((await storage.account?.deleted())?.map(({ id }) => id));

  async function existing(id: string): Promise<Entry | null> {
    if (deleted.delete(id)) await storage.account?.bringBack(id);
    return storage.peek(id);
  }

  async function reopen(entry: Entry): Promise<Outcome> {
    const { draft } = entry;
    if (!draft) return "unreadable";
    const id = USABLE_ID.test(entry.id) ? entry.id : digestOf(entry.id);
    const wasDeleted = deleted.has(id);
    const here = await existing(id);
    if (here?.draft && isAlike(here.draft, draft)) return wasDeleted ? "reopened" : "present";
    // The same each time, so that reopening again finds it.
    const placeId = here ? digestOf(id + entry.stored) : id;
    const placeWasDeleted = deleted.has(placeId);
    if (here && (await existing(placeId))) return placeWasDeleted ? "reopened" : "present";
    if (here?.draft && here.savedAt > entry.savedAt && !evenOlder)
      return wasDeleted ? "reopened" : "older";
    storage.putEntry(placeId, entry);
    return here ? "beside" : "reopened";
  }

  const tally: Tally = { reopened: 0, beside: 0, present: 0, older: 0, unreadable: 0 };
  for (const { id, stored } of filed) tally[await reopen(storage.read(id, stored))]++;
  return tally;
}

export function tallyInWords({ reopened, beside, present, older, unreadable }: Tally): string {
  const say = (count: number, one: string, many: string) => count && counted(count, one, many);
  const sentences = [
    say(reopened, "draft is reopened.", "drafts are reopened."),
    say(beside, "is put beside another version of it.", "are put beside other versions of them."),
    say(present, "was here already.", "were here already."),
    say(older, "has newer work here, which stays.", "have newer work here, which stays."),
    say(unreadable, "is damaged or from a newer release.", "are damaged or from a newer release."),
  ];
  return sentences.filter(Boolean).join(" ") || "That file holds no drafts.";
}

function isAlike(one: Draft, other: Draft): boolean {
  return isSame({ ...one, id: "" }, { ...other, id: "" });
}
