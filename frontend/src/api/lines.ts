/** A response's body as lines of text, and back. */

export type ByteStream = ReadableStream<Uint8Array<ArrayBuffer>> | null;

/** A broken connection only ends it early, without the line that it cut. */
export async function* linesOf(stream: ByteStream): AsyncGenerator<string> {
  const reader = stream?.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = ""; ; ) {
    const chunk = await reader?.read().catch(() => null);
    if (chunk?.done && rest) yield rest;
    if (!chunk || chunk.done) return;
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop() ?? "";
    yield* lines;
  }
}

/** It reads them all, whether or not anyone reads it. */
export function streamOf(lines: AsyncIterable<string>): ByteStream {
  return new ReadableStream({
    async start(stream) {
      for await (const line of lines) stream.enqueue(new TextEncoder().encode(`${line}\n`));
      stream.close();
    },
  });
}
