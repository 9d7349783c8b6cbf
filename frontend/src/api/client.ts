import { ApiError, answerOf, client, UNREACHABLE } from "./http";
import type {
  Account,
  Attempt,
  BackpackItem,
  Borrowed,
  Compiled,
  Converted,
  Details,
  Fortress,
  Import,
  PlayedRun,
  Receipt,
  ScoreEntry,
  Solution,
  Summary,
  UpdatePreview,
} from "./types";
import { fetchInTurn } from "./waiting";

/** Diagnostics on JSON are not grouped, so that each can stand where it applies. */
export function compile(source: string | Fortress, signal?: AbortSignal): Promise<Compiled> {
  const body = typeof source === "string" ? { text: source } : { fortress: source, grouped: false };
  return answerOf(client.POST("/api/v1/compile", { body, signal }));
}

export function importEntities(
  text: string,
  into: Fortress,
  bindings: Import["bindings"],
): Promise<Import> {
  return answerOf(client.POST("/api/v1/imports", { body: { text, into, bindings } }));
}

export function convertCollection(text: string, name: string): Promise<Converted> {
  return answerOf(client.POST("/api/v1/conversions", { body: { text, name } }));
}

export function fetchFortress(id: string): Promise<Details> {
  return answerOf(client.GET("/api/v1/fortresses/{id}", { params: { path: { id } } }));
}

/** Its `Details` as JSON that is still to be parsed. */
export function fetchFortressJson(id: string, signal: AbortSignal): Promise<Blob> {
  const request = { params: { path: { id } }, parseAs: "blob", signal } as const;
  return answerOf(client.GET("/api/v1/fortresses/{id}", request));
}

/** The same again, with the same `key`, publishes nothing more. Only `author` can, if it is given. */
export function publish(
  fortress: Fortress,
  parent: { id: string; revision: number } | null,
  listed: boolean,
  author: string | null,
  key: string,
): Promise<Receipt> {
  const body = {
    fortress,
    parent_id: parent?.id,
    parent_revision: parent?.revision,
    listed,
    author,
  };
  const params = { header: { "idempotency-key": key } };
  return answerOf(client.POST("/api/v1/fortresses", { body, params }));
}

export function previewUpdate(id: string, fortress: Fortress): Promise<UpdatePreview> {
  const request = { params: { path: { id } }, body: { fortress, note: "" } };
  return answerOf(client.POST("/api/v1/fortresses/{id}/update-previews", request));
}

/** The same again, with the same `key`, publishes nothing more. */
export function publishUpdate(
  id: string,
  fortress: Fortress,
  note: string,
  key: string,
): Promise<Summary> {
  const params = { path: { id }, header: { "idempotency-key": key } };
  return answerOf(
    client.POST("/api/v1/fortresses/{id}/revisions", { params, body: { fortress, note } }),
  );
}

export function countPlay(id: string): Promise<unknown> {
  return answerOf(client.POST("/api/v1/fortresses/{id}/plays", { params: { path: { id } } }));
}

/** It is finished even if the page closes. */
export function countAttempt(id: string, query: Attempt): Promise<{ counts: boolean }> {
  const request = { params: { path: { id }, query }, keepalive: true };
  return answerOf(client.POST("/api/v1/fortresses/{id}/level-counts", request));
}

/** It is finished even if the page closes. */
export function markRead(ids: number[]): Promise<unknown> {
  return answerOf(client.POST("/api/v1/inbox/read", { body: { ids }, keepalive: true }));
}

export function like(id: string): Promise<unknown> {
  return answerOf(client.PUT("/api/v1/fortresses/{id}/like", { params: { path: { id } } }));
}

/** The first page of the listed games, the best liked first. */
export async function fetchGames(): Promise<{ id: string }[]> {
  const query = { playable: true, sort: "liked" } as const;
  return (await answerOf(client.GET("/api/v1/fortresses", { params: { query } }))).items;
}

export function addScore(
  id: string,
  revision: number | undefined,
  run: PlayedRun,
  hinted: boolean,
): Promise<ScoreEntry> {
  const body = { ...run, hinted, revision };
  const request = { params: { path: { id } }, body, fetch: fetchInTurn };
  return answerOf(client.POST("/api/v1/fortresses/{id}/scores", request));
}

/** Null if no one is signed in. */
export function fetchAccount(): Promise<Account | null> {
  return answerOf(client.GET("/api/v1/session"));
}

export async function fetchBackpack(): Promise<BackpackItem[]> {
  return (await answerOf(client.GET("/api/v1/backpack"))).items;
}

export function saveEntity(fortress: Fortress, glyph: string): Promise<BackpackItem> {
  return answerOf(client.POST("/api/v1/backpack", { body: { fortress, glyph } }));
}

export function borrowEntity(
  id: string,
  into: Fortress,
  bindings: Borrowed["bindings"],
): Promise<Borrowed> {
  const params = { path: { id } };
  const body = { into, bindings };
  return answerOf(client.POST("/api/v1/backpack/{id}/imports", { params, body }));
}

/** A hint's search from the end of a run. On a busy site a longer win is better than a wait. */
export function solve(fortress: Fortress, run: PlayedRun, signal?: AbortSignal): Promise<Solution> {
  const body = { fortress, ...run, any_win: true };
  return answerOf(client.POST("/api/v1/solutions", { body, signal, fetch: fetchInTurn }));
}

/** A search from the start of a level, with the fortress's own seed. It gives way to others. */
export function solveLevel(fortress: Fortress, level: number): Promise<Solution> {
  const body = { fortress, level, seed: null, inputs: "", background: true };
  return answerOf(client.POST("/api/v1/solutions", { body, fetch: fetchInTurn }));
}

export function fetchSolution(id: string, revision: number): Promise<Solution> {
  const params = { path: { id }, query: { revision } };
  return answerOf(client.GET("/api/v1/fortresses/{id}/solution", { params, fetch: fetchInTurn }));
}

/** Unlike a draft's, it credits the author. */
export async function fetchOfflinePage(path: string, signal?: AbortSignal): Promise<Blob> {
  const response = await fetch(path, { signal }).catch(() => null);
  if (response?.ok) return response.blob();
  const isGone = response?.status === 404;
  throw new ApiError(isGone ? "This fortress is no longer on the site." : UNREACHABLE, !isGone);
}

export function makeOfflinePage(fortress: Fortress, signal?: AbortSignal): Promise<Blob> {
  const body = { fortress };
  return answerOf(client.POST("/api/v1/offline-pages", { body, signal, parseAs: "blob" }));
}
