import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { fetchInTurn, onWaiting, type WaitReason, waitReason } from "./waiting";

const ENVELOPE = { "Content-Type": "application/x-waiting+jsonl" };
const busy = () =>
  new Response("{}", { status: 503, headers: { "Wait-Reason": "busy", "Retry-After": "0" } });

let told: (WaitReason | null)[];
let stopListening: () => void;
beforeEach(() => {
  told = [];
  stopListening = onWaiting(() => told.push(waitReason()));
});
afterEach(() => {
  stopListening();
  vi.unstubAllGlobals();
});

/** The server gives these answers, one after another. */
function ask(answers: Response[], signal?: AbortSignal): Promise<Response> {
  vi.stubGlobal("fetch", async (request: Request) => {
    request.signal.throwIfAborted();
    expect(await request.text()).toBe("question");
    return answers.shift();
  });
  return fetchInTurn(
    new Request("http://localhost/", { method: "POST", body: "question", signal }),
  );
}

test("an answer that waited has its own status and body", async () => {
  const body = '{"waiting": "compiling"}\n{"waiting": "busy"}\n{"status": 422}\n{"detail":"No."}';
  const answer = await ask([new Response(body, { headers: ENVELOPE })]);
  expect([answer.status, await answer.json()]).toEqual([422, { detail: "No." }]);
  expect(told).toEqual(["compiling", "busy", null]);
});

test("notices are taken out of a stream", async () => {
  const headers = { "Content-Type": "application/jsonl" };
  const answer = await ask([new Response('1\n{"waiting": "busy"}\n2\n', { headers })]);
  expect([await answer.text(), told]).toEqual(["1\n2\n", ["busy", null]]);
});

test("an envelope that is cut short is a failure", async () => {
  await expect(
    ask([new Response('{"waiting": "busy"}\n', { headers: ENVELOPE })]),
  ).rejects.toThrow();
  expect(told).toEqual(["busy", null]);
});

test("a call that is turned away says so and asks again, but no other failure does", async () => {
  const answer = await ask([busy(), busy(), new Response("{}", { status: 503 }), busy()]);
  expect([answer.status, answer.headers.has("Wait-Reason")]).toEqual([503, false]);
  expect([told[0], told.at(-1)]).toEqual(["busy", null]);
});

test("a call that is dropped asks no more", async () => {
  const dropping = new AbortController();
  const stop = onWaiting(() => dropping.abort());
  await expect(ask([busy(), new Response("{}")], dropping.signal)).rejects.toThrow();
  stop();
  expect(waitReason()).toBeNull();
});
