export function saveFile(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  const link = document.createElement("a");
  link.href = href;
  link.download = name;
  link.click();
  URL.revokeObjectURL(href);
}

const SLICE_MS = 10;

/** Join parts that are slow to make, leaving the page free to answer meanwhile. */
export async function gather(parts: Iterable<BlobPart>, signal: AbortSignal): Promise<Blob> {
  const slices: Blob[] = [];
  let slice: BlobPart[] = [];
  let start = performance.now();
  for (const part of parts) {
    slice.push(part);
    if (performance.now() - start < SLICE_MS) continue;
    slices.push(new Blob(slice));
    await new Promise((resume) => setTimeout(resume));
    signal.throwIfAborted();
    slice = [];
    start = performance.now();
  }
  return new Blob([...slices, ...slice]);
}
