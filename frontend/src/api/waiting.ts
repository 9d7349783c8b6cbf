/** Calls that need the engine may have to wait. This learns why, and asks again if turned away. */
import { linesOf, streamOf } from "./lines";

export type WaitReason = "compiling" | "busy";

const JSON_LINES = "application/jsonl";
/** Notices, then a line with the real status, and then the real body. */
const ENVELOPE = "application/x-waiting+jsonl";
const NOTICE = '{"waiting":';

const reasons = new Map<Request, WaitReason>();
const listeners = new Set<() => void>();

/** Why one of this page's calls is waiting now, if any is. */
export function waitReason(): WaitReason | null {
  return reasons.values().next().value ?? null;
}

/** That reason as a sentence. Name the `subject` unless the visitor has just asked for it. */
export function waitingWords(subject = "this"): string | null {
  const reason = waitReason();
  if (reason === "busy") return `The server is busy, so ${subject} is waiting its turn.`;
  return reason && "The server is compiling its engine, which takes a while the first time.";
}

export function onWaiting(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** As `fetch`, with an answer that is the same however long it waited. */
export async function fetchInTurn(request: Request): Promise<Response> {
  request.headers.set("Wait-Notices", "1");
  request.signal.addEventListener("abort", () => note(request, null));
  // A clone would send its body as a stream, which the browser's tools cannot show.
  const body = (await request.text()) || null;
  for (;;) {
    const attempt = new Request(request, { body });
    const response = await fetch(attempt).finally(() => note(request, null));
    if (response.headers.get("Wait-Reason") !== "busy") return withoutNotices(request, response);
    note(request, "busy");
    // At odd times, so that a crowd does not come back all at once.
    const seconds = Number(response.headers.get("Retry-After")) * (0.5 + Math.random());
    await new Promise((resume) => setTimeout(resume, 1000 * seconds));
  }
}

async function withoutNotices(request: Request, response: Response): Promise<Response> {
  const type = response.headers.get("Content-Type");
  if (type !== JSON_LINES && type !== ENVELOPE) return response;
  const lines = answerLines(request, response);
  if (type === JSON_LINES) return new Response(streamOf(lines), response);
  const { status } = JSON.parse((await lines.next()).value);
  return new Response(streamOf(lines), { status });
}

async function* answerLines(request: Request, response: Response): AsyncGenerator<string> {
  try {
    for await (const line of linesOf(response.body)) {
      if (line.startsWith(NOTICE)) note(request, JSON.parse(line).waiting);
      else yield line;
    }
  } finally {
    note(request, null);
  }
}

function note(request: Request, reason: WaitReason | null): void {
  if (reason === (reasons.get(request) ?? null)) return;
  if (reason) reasons.set(request, reason);
  else reasons.delete(request);
  for (const listener of listeners) listener();
}
