/**
 * A link that carries a fortress: "#1." and its JSON form, in zlib, in URL-safe Base64.
 * After it, "&" and a replay may name a moment of a run.
 */
import { base64urlnopad } from "@scure/base";
import type { Fortress } from "../../api/types";
import { isRunnable } from "../../model/faults";

const VERSION = 1;
const FRAGMENT = /^#(\d+)\.([^&]*)/;
/** What the server takes in a request. A short link could otherwise unpack to any size. */
const MOST_BYTES = 4 * 2 ** 20;

export const carriesFortress = (fragment: string): boolean => FRAGMENT.test(fragment);

export async function fragmentFor(fortress: Fortress): Promise<string> {
  const packed = new Blob([JSON.stringify(fortress)])
    .stream()
    .pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  return `#${VERSION}.${base64urlnopad.encode(bytes)}`;
}

export async function linkFor(fortress: Fortress): Promise<string> {
  return `${location.origin}/studio${await fragmentFor(fortress)}`;
}

/** Rejects with a message that is fit to show. */
export async function fortressIn(fragment: string): Promise<Fortress> {
  const [, version, data = ""] = FRAGMENT.exec(fragment) ?? [];
  if (Number(version) > VERSION) throw new Error("This link is from a newer version of the site.");
  const unpacked = await unpack(data).catch(() => {
    throw new Error("This link is cut off or damaged. Ask for it again, or for a published one.");
  });
  if (!unpacked) throw new Error("This link holds too much: the limit is 4 MiB.");
  if (!isRunnable(unpacked.value)) throw new Error("This link does not hold a valid fortress.");
  return unpacked.value;
}

/** Null if it holds too much. */
async function unpack(data: string): Promise<{ value: unknown } | null> {
  // A full stop or a bracket often sticks to a link in a sentence.
  const bytes = base64urlnopad.decode(data.replace(/[.,;!?)\]>]{1,3}$/, ""));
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
