import { compile, convertCollection } from "../../api/client";
import { LIMITS } from "../../model/vocabulary";
import { counted } from "../../model/wording";
import { saveFile } from "../../ui/browser/saving";
import { tryOrNull } from "../../ui/browser/storage";
import { isCollection } from "./sokoban";

/** What a file picker should offer: fortresses as text, saved offline pages, and Sokoban levels. */
export const FORTRESS_FILES = ".txt,text/plain,.html,.htm,text/html,.xsb,.sok";

const PAGE = /^\s*<!doctype html/i;
const PAGE_DATA = /<script [^>]*\bid="page-data"[^>]*>([^<]*)<\/script>/;
/** An offline page holds the player too, and its fortress in the longer JSON form. */
const MOST_PAGE_BYTES = 16 * 2 ** 20;

export interface FileText {
  readonly text: string;
  /** Sentences on what became of a Sokoban collection, if it was one. */
  readonly conversion?: string;
}

/** Any of those files, as a fortress's text. Rejects with a message fit to show. */
export async function readFortressFile(file: File): Promise<FileText> {
  const isPage = PAGE.test(await file.slice(0, 100).text());
  const limit = isPage ? MOST_PAGE_BYTES : LIMITS.text_bytes;
  if (file.size > limit)
    throw new Error(`${file.name} is too long: the limit is ${limit / 2 ** 20} MiB.`);
  const bytes = await file.arrayBuffer();
  const text = tryOrNull(() => new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  if (text === null)
    throw new Error(`${file.name} is not UTF-8 text: save it with the UTF-8 encoding.`);
  if (isPage) return { text: await fortressInPage(file.name, text) };
  return isCollection(text) ? fortressOfCollection(file.name, text) : { text };
}

async function fortressOfCollection(fileName: string, collection: string): Promise<FileText> {
  const name = [...fileName.replace(/\.\w+$/, "")].slice(0, LIMITS.name).join("");
  const { text, levels, left_out, faults } = await convertCollection(collection, name).catch(
    ({ message }: Error) => {
      throw new Error(`${fileName} cannot be opened as Sokoban levels. ${message}`);
    },
  );
  const losses = `${counted(left_out, "level was", "levels were")} left out. ${faults[0]}`;
  return { text, conversion: `It has ${counted(levels, "level")}. ${left_out > 0 ? losses : ""}` };
}

async function fortressInPage(name: string, page: string): Promise<string> {
  const fortress = tryOrNull(() => JSON.parse(PAGE_DATA.exec(page)?.[1] ?? "").fortress);
  if (!fortress)
    throw new Error(`${name} is a web page, but not the offline file of one fortress.`);
  const { text, diagnostics } = await compile(fortress);
  if (text === null) throw new Error(`${name} cannot be opened: ${diagnostics[0]?.message}`);
  return text;
}

export function saveTextFile(name: string, text: string): void {
  saveFile(`${name}.txt`, new Blob([text], { type: "text/plain" }));
}
