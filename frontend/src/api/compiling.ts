/** A new server compiles its engine when it is first needed. This finds out who waits for that. */
import { client } from "./http";

export const COMPILING = "The server is compiling its engine, which takes a while the first time.";

const ASK_EVERY_MS = 700;

const heldUp = new Set<string>();
const listeners = new Set<() => void>();

/** Whether one of this page's calls is waiting for it now. */
export const isCompiling = (): boolean => heldUp.size > 0;

export function onCompiling(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** For a call that needs the engine. It must send the headers, by which the server knows it. */
export async function watchingWait<Answer>(
  call: (headers: Record<string, string>) => Promise<Answer>,
): Promise<Answer> {
  const id = crypto.getRandomValues(new Uint32Array(4)).join("-");
  let answered = false;
  let timer = setTimeout(ask, ASK_EVERY_MS);

  async function ask() {
    const params = { path: { id } };
    const status = await client.GET("/api/v1/waits/{id}", { params }).catch(() => null);
    if (answered) return;
    // Another of the server's processes does not know, and so changes nothing.
    mark(id, status?.data?.compiling ?? heldUp.has(id));
    timer = setTimeout(ask, ASK_EVERY_MS);
  }

  try {
    return await call({ "Wait-Id": id });
  } finally {
    answered = true;
    clearTimeout(timer);
    mark(id, false);
  }
}

function mark(id: string, compiling: boolean): void {
  if (compiling) heldUp.add(id);
  else heldUp.delete(id);
  for (const listener of listeners) listener();
}
