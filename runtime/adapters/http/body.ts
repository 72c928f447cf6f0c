/** JSON bodies, on Node's own streams: web streams cost about as much as judging the call. */
import type { IncomingMessage, ServerResponse } from "node:http";
import { finished, pipeline, Readable, type Transform, type Writable } from "node:stream";
import { createBrotliDecompress, createUnzip } from "node:zlib";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import type { Context } from "hono";
import { HTTPException } from "hono/http-exception";
import { HardeError } from "../../errors.ts";
import { jsonChunks, lengthOf, readJson } from "../../json-parts.ts";
import type { Admit } from "./admission.ts";
import { refusal } from "./refusal.ts";

const DECOMPRESSORS = new Map<string, () => Transform>([
  ["gzip", createUnzip],
  ["deflate", createUnzip],
  ["br", createBrotliDecompress],
]);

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

/** A chunked or compressed body declares no size. One that is refused stays open, so that the client can still be told. */
const chunksOf = (stream: Readable, admit: Admit): Promise<Buffer[]> =>
  new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    stream.on("data", (chunk: Buffer) => {
      size += chunk.length;
      try {
        admit(size);
        chunks.push(chunk);
      } catch (error) {
        stream.pause();
        reject(error);
      }
    });
    finished(stream, { writable: false }, (error) => (error ? reject(error) : resolve(chunks)));
  });

/** The request's body as it was sent. */
export const sentBody = (context: Context): Promise<Buffer[]> => chunksOf(context.env.incoming, context.get("admit"));

const isBlank = (chunks: Buffer[]) => chunks.every((chunk) => !chunk.toString().trim());

export async function jsonBody(context: Context): Promise<unknown> {
  const decompressor = decompressorOf(context.env.incoming);
  const sent = await sentBody(context);
  try {
    const chunks = decompressor ? await chunksOf(Readable.from(sent).pipe(decompressor), context.get("admit")) : sent;
    return isBlank(chunks) ? {} : await readJson(chunks);
  } catch (error) {
    if ([HTTPException, HardeError, RangeError].some((kind) => error instanceof kind)) throw error;
    // The parser's message quotes the body, which may hold a key.
    const isJsonError = error instanceof SyntaxError;
    throw refusal(400, "bad-json", isJsonError ? "the body is not JSON" : "the body cannot be decompressed");
  } finally {
    decompressor?.destroy();
  }
}

export function endWith(stream: Writable, chunks: Buffer[]): void {
  for (const chunk of chunks.slice(0, -1)) stream.write(chunk);
  stream.end(chunks.at(-1));
}

export async function sendJson(outgoing: ServerResponse, value: unknown, status = 200): Promise<void> {
  const chunks = await jsonChunks(value);
  const headers = { "content-type": "application/json", "content-length": lengthOf(chunks) };
  endWith(outgoing.writeHead(status, headers), chunks);
}

export async function jsonAnswer({ env: { outgoing } }: Context, value: object): Promise<Response> {
  await sendJson(outgoing, value);
  return RESPONSE_ALREADY_SENT;
}

/** Aborted when the client leaves before its answer is complete. */
export function clientLeft(outgoing: ServerResponse): AbortSignal {
  if (outgoing.destroyed) return AbortSignal.abort();
  const left = new AbortController();
  outgoing.once("close", () => outgoing.writableFinished || left.abort());
  return left.signal;
}
