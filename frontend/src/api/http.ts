import createClient from "openapi-fetch";
import type { paths } from "./schema";
import type { Problem } from "./types";

export const client = createClient<paths>();

export const UNREACHABLE = "The server cannot be reached.";

/** Its message is fit to show. `away` means that the same call may work later. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly away: boolean,
    /** Of the server's answer, if there was one. */
    readonly status?: number,
  ) {
    super(message);
  }
}

interface Exchange<Answer> {
  data?: Answer;
  error?: Problem;
  response: Response;
}

export async function answerOf<Answer>(call: Promise<Exchange<Answer>>): Promise<Answer> {
  const exchange = await call.catch(() => null);
  if (exchange?.data !== undefined) return exchange.data;
  const away = !exchange || exchange.response.status >= 500 || exchange.response.status === 429;
  throw new ApiError(exchange?.error?.detail ?? UNREACHABLE, away, exchange?.response.status);
}
