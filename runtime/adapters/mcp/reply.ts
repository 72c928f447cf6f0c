import { once } from "node:events";
import type { ServerResponse } from "node:http";
import { stringifyJson } from "../../json.ts";
import type { Message } from "./protocol.ts";

const KEEP_ALIVE_MS = 15_000;
const STREAM = { "content-type": "text/event-stream", "cache-control": "no-cache", "x-accel-buffering": "no" };

export type Reply = ReturnType<typeof replyTo>;

/** The response to one HTTP request: plain JSON if its only message comes soon, and otherwise a stream of events. */
export function replyTo(outgoing: ServerResponse) {
  function write(text: string): void {
    if (outgoing.writableEnded) return;
    if (!outgoing.headersSent) outgoing.writeHead(200, STREAM);
    outgoing.write(text);
  }
  const keepAlive = () => write(":\n\n");
  const timer = setInterval(keepAlive, KEEP_ALIVE_MS).unref();
  const send = (message: Message) => write(`event: message\ndata: ${stringifyJson(message)}\n\n`);
  const closed: Promise<unknown> = outgoing.closed ? Promise.resolve() : once(outgoing, "close").catch(() => {});
  return {
    send,
    open: keepAlive,
    /** Resolves when it has ended or the client has left. */
    closed: closed.then(() => clearInterval(timer)),
    end(last?: Message, status = last ? 200 : 202): void {
      if (outgoing.headersSent) {
        if (last) send(last);
        outgoing.end();
      } else if (last) outgoing.writeHead(status, { "content-type": "application/json" }).end(stringifyJson(last));
      else outgoing.writeHead(status).end();
    },
  };
}
