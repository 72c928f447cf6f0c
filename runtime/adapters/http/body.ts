/** JSON bodies, on Node's own streams: web streams cost about as much as judging the call. */
import type { IncomingMessage, ServerResponse } from "node:http";
import { pipeline, type Readable, type Transform } from "node:stream";
import { createBrotliDecompress, createUnzip } from "node:zlib";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import type { Context } from "hono";
import { HTTPException } from "hono/http-exception";
import { decode } from "../../files/text.ts";
import { parseJson, stringifyJson } from "../../json.ts";
import { refusal } from "./refusal.ts";

/** Room for a 16 MiB result and its call, escaped as JSON. */
export const MAX_BODY = 64 * 2 ** 20;

const DECOMPRESSORS = new Map<string, () => Transform>([
  ["gzip", createUnzip],
  ["deflate", createUnzip],
  ["br", createBrotliDecompress],
]);

export const tooLarge = (limit: number) => refusal(413, "too-large", `the body is over the limit of ${limit} bytes`);

function decompressorOf({ headers }: IncomingMessage): Transform | undefined {
  const encoding = headers["content-encoding"]?.toLowerCase() ?? "identity";
  const decompressor = DECOMPRESSORS.get(encoding)?.();
  if (decompressor || encoding === "identity") return decompressor;
  throw refusal(415, "bad-encoding", `the content encoding ${encoding} is not read: use gzip, deflate, br or none`);
}

/** The body of another server's response, decompressed. */
export function plainBody(response: IncomingMessage): Readable {
  const decompressor = decompressorOf(response);
  // A failure reaches whoever reads the result.
  return decompressor ? pipeline(response, decompressor, () => {}) : response;
}

/** It stops at the limit and leaves the stream open, so that the client can still be told. */
export async function readAtMost(stream: Readable, limit: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > limit) throw tooLarge(limit);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export async function jsonBody({ env: { incoming } }: Context): Promise<unknown> {
  const decompressor = decompressorOf(incoming);
  const sent = incoming.rawBody ?? Buffer.concat(await incoming.toArray());
  try {
    const text = decode(decompressor ? await readAtMost(decompressor.end(sent), MAX_BODY) : sent);
    return text.trim() ? parseJson(text) : {};
  } catch (error) {
    if (error instanceof HTTPException || error instanceof RangeError) throw error;
    // The parser's message quotes the body, which may hold a key.
    const isJsonError = error instanceof SyntaxError;
    throw refusal(400, "bad-json", isJsonError ? "the body is not JSON" : "the body cannot be decompressed");
  } finally {
    decompressor?.destroy();
  }
}

export function jsonAnswer({ env: { outgoing } }: Context, value: object): Response {
  outgoing.setHeader("content-type", "application/json").end(stringifyJson(value));
  return RESPONSE_ALREADY_SENT;
}

/** Aborted when the client leaves before its answer is complete. */
export function clientLeft(outgoing: ServerResponse): AbortSignal {
  if (outgoing.destroyed) return AbortSignal.abort();
  const left = new AbortController();
  outgoing.once("close", () => outgoing.writableFinished || left.abort());
  return left.signal;
}
