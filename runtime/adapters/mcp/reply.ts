import { once } from "node:events";
import type { ServerResponse } from "node:http";
import pLimit from "p-limit";
import { jsonChunks } from "../../json-parts.ts";
import { sendJson } from "../http/body.ts";
import type { Message } from "./protocol.ts";

const KEEP_ALIVE_MS = 15_000;
const STREAM = { "content-type": "text/event-stream", "cache-control": "no-cache", "x-accel-buffering": "no" };

export type Reply = ReturnType<typeof replyTo>;

/** The response to one HTTP request: plain JSON if its only message comes soon, and otherwise a stream of events. */
export function replyTo(outgoing: ServerResponse) {
  const writing = pLimit(1);
  /** A large message takes a while to write, and nothing may overtake it. */
  const inTurn = (work: () => unknown) =>
    void writing(() => outgoing.writableEnded || work()).catch((error) => outgoing.destroy(error));
  function write(chunks: (Buffer | string)[]): void {
    if (!outgoing.headersSent) outgoing.writeHead(200, STREAM);
    for (const chunk of chunks) outgoing.write(chunk);
  }
  const keepAlive = () => inTurn(() => write([":\n\n"]));
  const timer = setInterval(keepAlive, KEEP_ALIVE_MS).unref();
  const stream = async (message: Message) => write(await jsonChunks(message, "event: message\ndata: ", "\n\n"));
  const closed: Promise<unknown> = outgoing.closed ? Promise.resolve() : once(outgoing, "close").catch(() => {});
  return {
    send: (message: Message) => inTurn(() => stream(message)),
    open: keepAlive,
    /** Resolves when it has ended or the client has left. */
    closed: closed.then(() => clearInterval(timer)),
    end: (last?: Message, status = last ? 200 : 202) =>
      inTurn(async () => {
        if (!outgoing.headersSent) return last ? sendJson(outgoing, last, status) : outgoing.writeHead(status).end();
        if (last) await stream(last);
        return outgoing.end();
      }),
  };
}
