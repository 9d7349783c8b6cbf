/** The rules of web/drafts/saving.py in small, for tests that run too often for a real server. */
import { newId } from "../marks";
import type { Server } from "./network";

interface Row {
  revision: number;
  marks: string[];
  content: object;
  deleted_at: string | null;
}

const SOME_TIME = "2020-01-01T00:00:00Z";

export function modelServer(): Server {
  const rows = new Map<string, Row>();
  const refusal = (status: number) => ({ status, body: JSON.stringify({ detail: `${status}` }) });
  const answer = (value: object) => ({ status: 200, body: JSON.stringify(value) });
  const described = (id: string, { content, ...row }: Row) => ({
    id,
    updated_at: SOME_TIME,
    ...content,
    ...row,
  });

  function put(id: string, body: string) {
    const { revision, marks = [], ...content } = JSON.parse(body);
    const row = rows.get(id);
    if (revision === (row?.revision ?? 0)) {
      const following = [`site${newId().slice(0, 12)}-1`, ...(row?.marks ?? [])];
      const next = { revision: revision + 1, marks: marks.length ? marks : following };
      rows.set(id, { ...next, content, deleted_at: null });
    } else if (revision + 1 !== row?.revision || marks[0] !== row?.marks[0]) {
      return refusal(409);
    }
    return answer({ id, revision: revision + 1 });
  }

  return async ({ method, path, body }) => {
    const { pathname, searchParams } = new URL(path, "http://model");
    const [kind, id] = pathname.split("/").slice(3);
    const isOfKind = (row: Row) => (row.deleted_at === null) === (kind === "drafts");
    if (!id) {
      const items = [...rows].flatMap(([id, row]) => (isOfKind(row) ? described(id, row) : []));
      return answer({ items, next_cursor: null });
    }
    if (method === "PUT") return put(id, body ?? "");
    const row = rows.get(id);
    if (!row || !isOfKind(row)) return refusal(404);
    if (method === "POST") Object.assign(row, { deleted_at: null, revision: row.revision + 1 });
    if (method !== "DELETE") return answer(described(id, row));
    if (Number(searchParams.get("revision") ?? row.revision) !== row.revision) return refusal(409);
    row.deleted_at = SOME_TIME;
    return { status: 204, body: null };
  };
}
