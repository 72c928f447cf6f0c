import { HTTPException } from "hono/http-exception";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { HardeError, messageOf } from "../../errors.ts";

const errorResponse = (status: number, code: string, message: string) =>
  Response.json({ error: { code, message } }, { status });

/** Throw this to answer with a status and `{ error: { code, message } }`. */
export const refusal = (status: ContentfulStatusCode, code: string, message: string): HTTPException =>
  new HTTPException(status, { message, res: errorResponse(status, code, message) });

export function failureResponse(error: unknown): Response {
  if (error instanceof HTTPException) return error.getResponse();
  if (!(error instanceof HardeError)) return errorResponse(500, "unexpected", messageOf(error));
  return errorResponse(error.code === "sessions-full" ? 503 : 400, error.code, error.message);
}
