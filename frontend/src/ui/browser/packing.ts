/** A value in a link's fragment: "#", a version, ".", and its JSON in zlib, in URL-safe Base64. */
import { base64urlnopad } from "@scure/base";

/** It stops short of any full stop, bracket or quote that stuck to the link in a sentence. */
const FRAGMENT = /^#(\d+)\.([\w-]*)/;
/** These can stick too, as Markdown or a dash, yet they are also digits of the data. */
const LAST_MARKS = /[-_]{1,4}$/;
/** What the server takes in a request. A short link could otherwise unpack to any size. */
const MOST_BYTES = 4 * 2 ** 20;

export const NEWER_LINK = "This link was made by a newer release of the site.";

export const isPacked = (fragment: string): boolean => FRAGMENT.test(fragment);

/** It ends in a letter or digit, since chat programs leave a last "-" or "_" out of a link. */
export async function pack(version: number, value: unknown): Promise<string> {
  // A space means nothing to JSON, but changes the checksum that ends the data.
  for (let json = JSON.stringify(value); ; json += " ") {
    const packed = new Blob([json]).stream().pipeThrough(new CompressionStream("deflate"));
    const data = base64urlnopad.encode(new Uint8Array(await new Response(packed).arrayBuffer()));
    if (!LAST_MARKS.test(data)) return `#${version}.${data}`;
  }
}

/** Rejects with a message that is fit to show. */
export async function unpack(latestVersion: number, fragment: string): Promise<unknown> {
  const [, version, data = ""] = FRAGMENT.exec(fragment) ?? [];
  if (Number(version) > latestVersion) throw new Error(NEWER_LINK);
  const marks = LAST_MARKS.exec(data)?.[0].length ?? 0;
  const readings = Array.from({ length: marks + 1 }, (_, cut) => data.slice(0, data.length - cut));
  const unpacked = await Promise.any(readings.map(inflate)).catch(() => {
    throw new Error("This link is cut off or damaged. Ask the sender for a new one.");
  });
  if (!unpacked) throw new Error("This link holds too much: the limit is 4 MiB.");
  return unpacked.value;
}

/** Null if it holds too much. */
async function inflate(data: string): Promise<{ value: unknown } | null> {
  const bytes = base64urlnopad.decode(data);
  const packed = new Blob([Uint8Array.from(bytes)]).stream();
  const reader = packed.pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks = [];
  for (let size = 0; size <= MOST_BYTES; ) {
    const { done, value } = await reader.read();
    if (done) return { value: JSON.parse(await new Blob(chunks).text()) };
    chunks.push(value);
    size += value.length;
  }
  return null;
}
