/** The routes for drafts. Each request names the account, since the cookie may become another's. */
import createClient, { type Client, type ClientOptions } from "openapi-fetch";
import { ApiError, answerOf } from "../api/http";
import type { components, paths } from "../api/schema";
import { type DraftRecord, nameOf, RECORD_VERSION } from "./records";

type Schemas = components["schemas"];
export type DraftSummary = Schemas["DraftSummary"];
export type StateSummary = Schemas["DraftStateSummary"];

export interface AccountCopy {
  readonly record: DraftRecord;
  readonly revision: number;
  readonly isDeleted: boolean;
}

export const STALE = 409;
const MISSING = 404;
const PAGE_SIZE = 500;
/** Browsers finish a request after its page has gone only if it is under 64 KiB. */
const MOST_BYTES_KEPT_ALIVE = 60_000;
const PATIENCE_MS = 20_000;
const SLOWEST_BYTES_A_MS = 20;

type JsonObject = Record<string, unknown> | null;

export class DraftServer {
  private readonly client: Client<paths>;

  constructor(account: string, options: ClientOptions = {}) {
    const headers = { "Fortress-Account": account };
    this.client = createClient<paths>({ ...options, headers, cache: "no-store" });
  }

  /** Returns the new revision. */
  async put(id: string, record: DraftRecord, revision: number): Promise<number> {
    const { fortress, typed, parent, published = null, marks, conflict = false } = record;
    const body = {
      revision,
      name: nameOf(record),
      marks: [...marks],
      fortress: fortress as JsonObject,
      text: typed?.text,
      standing: fortress && typed?.standing,
      parent: parent as JsonObject,
      published: published as JsonObject,
      conflict,
    };
    const written = JSON.stringify(body);
    const bytes = new Blob([written]).size;
    const call = this.client.PUT("/api/v1/drafts/{id}", {
      ...about(id, bytes),
      body,
      bodySerializer: () => written,
      keepalive: bytes <= MOST_BYTES_KEPT_ALIVE,
    });
    return (await answerOf(call)).revision;
  }

  /** Deleted or not. */
  async read(id: string): Promise<AccountCopy | null> {
    for (const path of ["/api/v1/drafts/{id}", "/api/v1/deleted-drafts/{id}"] as const) {
      const draft = await unlessMissing(answerOf(this.client.GET(path, about(id, 2 ** 21))));
      if (!draft) continue;
      const record = { ...recordOf(draft), marks: draft.marks };
      return { record, revision: draft.revision, isDeleted: draft.deleted_at !== null };
    }
    return null;
  }

  async delete(id: string, revision?: number): Promise<void> {
    const params = { path: { id }, query: { revision } };
    await unlessMissing(done(this.client.DELETE("/api/v1/drafts/{id}", { ...about(id), params })));
  }

  async list(path: "/api/v1/drafts" | "/api/v1/deleted-drafts"): Promise<DraftSummary[]> {
    const drafts: DraftSummary[] = [];
    let cursor: string | null | undefined;
    while (cursor !== null) {
      const params = { query: { limit: PAGE_SIZE, cursor } };
      const signal = AbortSignal.timeout(PATIENCE_MS);
      const page = await answerOf(this.client.GET(path, { params, signal }));
      drafts.push(...page.items);
      cursor = page.next_cursor;
    }
    return drafts;
  }

  async states(id: string): Promise<StateSummary[]> {
    return (await answerOf(this.client.GET("/api/v1/drafts/{id}/states", about(id)))).items;
  }

  async state(id: string, revision: number): Promise<DraftRecord> {
    const params = { path: { id, revision } };
    const call = this.client.GET("/api/v1/drafts/{id}/states/{revision}", { params });
    return recordOf(await answerOf(call));
  }

  async restore(id: string, revision: number): Promise<void> {
    const params = { path: { id, revision } };
    await answerOf(this.client.POST("/api/v1/drafts/{id}/states/{revision}/restore", { params }));
  }

  async bringBack(id: string): Promise<void> {
    await answerOf(this.client.POST("/api/v1/deleted-drafts/{id}/restore", about(id)));
  }

  async erase(id: string): Promise<void> {
    await unlessMissing(done(this.client.DELETE("/api/v1/deleted-drafts/{id}", about(id))));
  }
}

export function hasStatus(failure: unknown, status: number): boolean {
  return failure instanceof ApiError && failure.status === status;
}

/** A request that hangs is given up, or nothing else would be sent. */
function about(id: string, bytes = 0) {
  const signal = AbortSignal.timeout(Math.round(PATIENCE_MS + bytes / SLOWEST_BYTES_A_MS));
  return { params: { path: { id } }, signal };
}

/** For an answer with no body. */
function done(call: Promise<{ error?: Schemas["Problem"]; response: Response }>): Promise<boolean> {
  return answerOf(call.then((answer) => ({ ...answer, data: answer.response.ok || undefined })));
}

async function unlessMissing<Answer>(call: Promise<Answer>): Promise<Answer | null> {
  try {
    return await call;
  } catch (failure) {
    if (hasStatus(failure, MISSING)) return null;
    throw failure;
  }
}

function recordOf(draft: Schemas["DraftStateDetails"]): DraftRecord {
  const { fortress = null, text, standing, parent = null, published = null, conflict } = draft;
  return {
    version: RECORD_VERSION,
    saved_at: Date.parse(draft.updated_at),
    fortress,
    typed: typeof text === "string" ? { text, standing: standing ?? "ahead" } : null,
    parent,
    published,
    marks: [],
    conflict,
  };
}
