import { LIMITS } from "../model/vocabulary";
import { saveFile } from "../ui/saving";

/** Rejects with a message that is fit to show. */
export async function readTextFile(file: File): Promise<string> {
  if (file.size > LIMITS.text_bytes) {
    throw new Error(`${file.name} is too long: the limit is ${LIMITS.text_bytes / 2 ** 20} MiB.`);
  }
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`${file.name} is not UTF-8 text: save it with the UTF-8 encoding.`);
  }
}

export function saveTextFile(name: string, text: string): void {
  saveFile(`${name}.txt`, new Blob([text], { type: "text/plain" }));
}
