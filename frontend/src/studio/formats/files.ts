import { compile } from "../../api/client";
import { LIMITS } from "../../model/vocabulary";
import { saveFile } from "../../ui/browser/saving";
import { tryOrNull } from "../../ui/browser/storage";

/** What a file picker should offer: fortresses as text, and saved offline pages. */
export const FORTRESS_FILES = ".txt,text/plain,.html,.htm,text/html";

const PAGE = /^\s*<!doctype html/i;
const PAGE_DATA = /<script [^>]*\bid="page-data"[^>]*>([^<]*)<\/script>/;
/** An offline page holds the player too, and its fortress in the longer JSON form. */
const MOST_PAGE_BYTES = 16 * 2 ** 20;

/** A text file, or the fortress in an offline page as text. Rejects with a message fit to show. */
export async function readFortressFile(file: File): Promise<string> {
  const isPage = PAGE.test(await file.slice(0, 100).text());
  const limit = isPage ? MOST_PAGE_BYTES : LIMITS.text_bytes;
  if (file.size > limit)
    throw new Error(`${file.name} is too long: the limit is ${limit / 2 ** 20} MiB.`);
  const bytes = await file.arrayBuffer();
  const text = tryOrNull(() => new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  if (text === null)
    throw new Error(`${file.name} is not UTF-8 text: save it with the UTF-8 encoding.`);
  return isPage ? fortressInPage(file.name, text) : text;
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
