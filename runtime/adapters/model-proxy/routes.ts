/** Which requests are guarded, and which pass. Any other could be a way around the guard. */
import { anthropic } from "./anthropic.ts";
import { chat } from "./chat.ts";
import type { Dialect } from "./dialect.ts";
import { compact, responses } from "./responses.ts";

const DIALECTS = [chat, responses, compact, anthropic];

/** What may stand before an endpoint: a provider's or a gateway's prefix, Azure's deployment, and the version. */
const PREFIX = /^(?:\/openai(?:\/deployments\/(?<deployment>\w[\w.-]*))?|\/anthropic)?(?:\/v1)?(?=\/)/;
/** Endpoints whose answers hold no tool call. */
const HARMLESS =
  /^\/(?:embeddings|moderations|files(?:\/[\w-]+(?:\/content)?)?|audio\/\w+|images\/\w+|messages\/count_tokens|responses\/input_tokens)$/;
/** Only to be read: some servers generate on a POST to `models/NAME:generateContent`. */
const MODELS = /^\/models(?:\/[^%]+)?$/;

export const deploymentIn = (path: string): string | undefined => PREFIX.exec(path)?.groups?.deployment;

export function routeOf(method: string, path: string): Dialect | "pass" | undefined {
  const endpoint = path.replace(PREFIX, "");
  if (HARMLESS.test(endpoint) || (method === "GET" && MODELS.test(endpoint))) return "pass";
  return method === "POST" ? DIALECTS.find((dialect) => dialect.path === endpoint) : undefined;
}
