import createClient from "openapi-fetch";
import type { paths } from "./schema";
import type { Compiled, Fortress, Problem, Receipt } from "./types";

const client = createClient<paths>();

/** Its message is fit to show. `away` means that the same call may work later. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly away: boolean,
  ) {
    super(message);
  }
}

export function compile(text: string, signal: AbortSignal): Promise<Compiled> {
  return answerOf(client.POST("/api/v1/compile", { body: { text }, signal }));
}

export function publish(fortress: Fortress, parentId: string | null): Promise<Receipt> {
  return answerOf(client.POST("/api/v1/fortresses", { body: { fortress, parent_id: parentId } }));
}

interface Exchange<Answer> {
  data?: Answer;
  error?: Problem;
  response: Response;
}

async function answerOf<Answer>(call: Promise<Exchange<Answer>>): Promise<Answer> {
  const exchange = await call.catch(() => null);
  if (exchange?.data !== undefined) return exchange.data;
  const away = !exchange || exchange.response.status >= 500;
  throw new ApiError(exchange?.error?.detail ?? "The server cannot be reached.", away);
}
