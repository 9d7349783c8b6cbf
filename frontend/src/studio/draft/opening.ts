/** The ways in which a draft comes onto the desk. None replaces another draft. */
import { fetchFortress } from "../../api/client";
import type { Details, Fortress } from "../../api/types";
import { isPacked } from "../../ui/packing";
import { runnableIn, verdictOn } from "../checks/useCompiled";
import { readFortressFile } from "../files";
import { fortressIn } from "../sharing/link";
import type { Grammar } from "../text/completion";
import { beginTutorial, useProgress } from "../tutorial/progress";
import { Desk, type Notice } from "./desk";
import { newDraft, remixOf } from "./draft";
import { Shelf } from "./shelf";

/** What the server writes into the page. */
export interface Supplies {
  starter: Fortress;
  blank: Fortress;
  grammar: Grammar;
  examples: { id: string; name: string }[];
  remix: Details | null;
  /** Those on which listed work is published. */
  terms: string;
  /** Whether new posts wait for a moderator. */
  held: boolean;
}

/** The remix or the draft that the address asks for; or else the latest draft; or a new one. */
export function openDesk({ starter, blank, remix }: Supplies): Desk {
  const shelf = new Shelf();
  if (remix) return new Desk(shelf, remixOf(remix));
  const query = new URLSearchParams(location.search);
  if (query.has("tutorial")) {
    const desk = new Desk(shelf, newDraft(blank));
    openTutorial(desk, blank);
    return desk;
  }
  const wanted = query.get("draft");
  const entry = wanted ? shelf.find(wanted) : shelf.list()[0];
  const desk = new Desk(shelf, entry?.draft ?? newDraft(starter));
  if (entry && !entry.draft) {
    const cause = entry.isNewer ? "was made by a newer release" : "is damaged";
    desk.tell({ message: `A draft ${cause}, so this is a new one. Drafts still holds the old.` });
  } else if (wanted && !entry) {
    desk.tell({
      message:
        "That draft is not in this browser, so this is a new one. Share makes a link that travels.",
    });
  } else if (entry && !wanted) {
    const offer = { label: "Start a new one", take: () => desk.open(newDraft(starter)) };
    desk.tell({ message: "This is your latest draft.", offer });
  }
  return desk;
}

/** It goes on where it was left, if its draft is still there. */
export function openTutorial(desk: Desk, blank: Fortress): void {
  function begin() {
    const draft = newDraft({ ...blank, name: "My first game" });
    beginTutorial(draft.id);
    desk.open(draft);
  }

  const unfinished = desk.shelf.find(useProgress.getState().draft)?.draft;
  if (!unfinished) {
    begin();
    return;
  }
  useProgress.setState({ closed: false });
  if (unfinished.id !== desk.state.id) desk.open(unfinished);
  const offer = { label: "Start over", take: begin };
  desk.tell({ message: "The tutorial goes on where you left it.", offer });
}

export async function openLink(desk: Desk): Promise<void> {
  const { hash } = location;
  if (!isPacked(hash)) return;
  await telling(desk, async () => {
    desk.open(newDraft(await fortressIn(hash)), "Play", hash);
    return { message: "Opened from a link. Change anything to make it your own draft." };
  });
}

export function openExample(desk: Desk, id: string): Promise<void> {
  return telling(desk, async () => {
    desk.open(remixOf(await fetchFortress(id)));
    return null;
  });
}

/** What cannot run, or cannot be checked, opens as text beside a blank fortress. */
export function openFile(desk: Desk, file: File, blank: Fortress): Promise<void> {
  return telling(desk, async () => {
    const text = await readFortressFile(file);
    const fortress = runnableIn(await verdictOn(text));
    desk.open(
      newDraft(fortress ?? blank, { typed: { text, standing: fortress ? "applied" : "ahead" } }),
    );
    desk.keep();
    return { message: `Opened ${file.name} as a new draft.` };
  });
}

/** One step, which Undo takes back. */
export function replaceText(desk: Desk, file: File): Promise<void> {
  return telling(desk, async () => {
    desk.type(await readFortressFile(file));
    const offer = { label: "Put it back", take: () => desk.undo() };
    return { message: `The text is now that of ${file.name}.`, offer };
  });
}

/** Say how it went, either way. */
async function telling(desk: Desk, work: () => Promise<Notice | null>): Promise<void> {
  desk.tell(await work().catch(({ message }: Error) => ({ message })));
}
