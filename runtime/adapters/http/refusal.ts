import { HTTPException } from "hono/http-exception";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { HardeError, messageOf } from "../../errors.ts";

/** By an error's code. Any other is the request's fault. */
const STATUSES = new Map([
  ["unknown-session", 404],
  ["session-exists", 409],
  ["session-differs", 409],
  ["sessions-full", 503],
  ["store-failed", 503],
  ["thread-failed", 503],
]);

const errorResponse = (status: number, code: string, message: string) =>
  Response.json({ error: { code, message } }, { status });

/** Throw this to answer with a status and `{ error: { code, message } }`. */
export const refusal = (status: ContentfulStatusCode, code: string, message: string): HTTPException =>
  new HTTPException(status, { message, res: errorResponse(status, code, message) });

export function failureResponse(error: unknown): Response {
  if (error instanceof HTTPException) return error.getResponse();
  if (error instanceof RangeError && /call stack/.test(error.message))
    return errorResponse(400, "over-limit", "the body is nested too deeply");
  if (!(error instanceof HardeError)) return errorResponse(500, "unexpected", messageOf(error));
  return errorResponse(STATUSES.get(error.code) ?? 400, error.code, error.message);
}
