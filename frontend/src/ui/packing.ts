/** A value in a link's fragment: "#", a version, ".", and its JSON in zlib, in URL-safe Base64. */
import { base64urlnopad } from "@scure/base";

const FRAGMENT = /^#(\d+)\.([^&]*)/;
/** What the server takes in a request. A short link could otherwise unpack to any size. */
const MOST_BYTES = 4 * 2 ** 20;

export const isPacked = (fragment: string): boolean => FRAGMENT.test(fragment);

export async function pack(version: number, value: unknown): Promise<string> {
  const packed = new Blob([JSON.stringify(value)])
    .stream()
    .pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  return `#${version}.${base64urlnopad.encode(bytes)}`;
}

/** Rejects with a message that is fit to show. */
export async function unpack(latestVersion: number, fragment: string): Promise<unknown> {
  const [, version, data = ""] = FRAGMENT.exec(fragment) ?? [];
  if (Number(version) > latestVersion)
    throw new Error("This link is from a newer version of the site.");
  const unpacked = await inflate(data).catch(() => {
    throw new Error("This link is cut off or damaged. Ask for it again.");
  });
  if (!unpacked) throw new Error("This link holds too much: the limit is 4 MiB.");
  return unpacked.value;
}

/** Null if it holds too much. */
async function inflate(data: string): Promise<{ value: unknown } | null> {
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
