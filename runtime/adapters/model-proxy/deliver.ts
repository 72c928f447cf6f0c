import type { IncomingMessage, ServerResponse } from "node:http";
import { pipeline } from "node:stream/promises";
import { createParser } from "eventsource-parser";
import { messageOf } from "../../errors.ts";
import { parseOrKeep } from "../messages/parts.ts";
import type { Wire } from "../messages/types.ts";
import { type Attempts, type Settled, settle } from "./attempts.ts";
import type { Relay } from "./dialect.ts";
import { type Ask, badUpstream, passedHeaders } from "./upstream.ts";

export interface Delivery extends Omit<Attempts, "ask"> {
  upstream: Ask;
  outgoing: ServerResponse;
  /** Called before the client has the end of the reply, as its next request may follow at once. */
  onSettled(settled: Settled): void;
}

const MAX_REPLY = 2 ** 28;

/** The model server's own error. Clients act on its status and headers, so it reaches them as it is. */
export class Declined extends Error {
  readonly response: IncomingMessage;

  constructor(response: IncomingMessage) {
    super(`the model server answered with status ${response.statusCode}`);
    this.response = response;
  }
}

export function passOn(response: IncomingMessage, outgoing: ServerResponse): Promise<void> {
  outgoing.writeHead(response.statusCode ?? 502, passedHeaders(response.headers));
  // A break on either side has closed the other, which is all that is left to say.
  return pipeline(response, outgoing).catch(() => {});
}

async function accepted({ upstream, body }: Delivery): Promise<IncomingMessage> {
  const response = await upstream(JSON.stringify(body));
  if (Number(response.statusCode) >= 300) throw new Declined(response);
  return response.setEncoding("utf8");
}

async function* piecesOf(response: IncomingMessage): AsyncGenerator<string> {
  let size = 0;
  try {
    for await (const piece of response) {
      size += piece.length;
      if (size > MAX_REPLY) throw new Error(`it is over the limit of ${MAX_REPLY} characters`);
      yield piece;
    }
  } catch (error) {
    throw badUpstream(`broke off its reply: ${messageOf(error)}`);
  }
}

export async function deliverWhole(delivery: Delivery): Promise<void> {
  const { dialect, thread, outgoing } = delivery;
  let last = { text: "", headers: {}, cleaned: false };
  const settled = await settle({
    ...delivery,
    async ask() {
      const response = await accepted(delivery);
      let text = "";
      for await (const piece of piecesOf(response)) text += piece;
      const reply = parseOrKeep(text);
      if (!dialect.isReply(reply)) throw badUpstream(`gave something that is no reply to ${dialect.path}`);
      last = { text, headers: passedHeaders(response.headers), cleaned: await thread.review(dialect.readReply(reply)) };
      return reply;
    },
  });
  delivery.onSettled(settled);
  const text = settled.intact && !last.cleaned ? last.text : JSON.stringify(settled.reply);
  outgoing.writeHead(200, { ...last.headers, "content-length": Buffer.byteLength(text) }).end(text);
}

export async function deliverStream(delivery: Delivery): Promise<void> {
  const { dialect, thread, outgoing } = delivery;
  const relay = dialect.relay(async (event) => void outgoing.write(frameOf(event)), thread.session);
  async function ask() {
    const response = await accepted(delivery);
    if (!outgoing.headersSent) {
      outgoing.writeHead(200, { ...passedHeaders(response.headers), "content-type": "text/event-stream" });
    }
    return relayed(response, relay);
  }
  try {
    const settled = await settle({ ...delivery, ask });
    delivery.onSettled(settled);
    await relay.finish(settled.reply, settled.notice);
  } catch (error) {
    if (!outgoing.headersSent) throw error;
    if (error instanceof Declined) error.response.resume();
    await relay.fail({ code: "api_error", message: messageOf(error), ...(error as { cause?: object }).cause });
  }
  outgoing.end();
}

const frameOf = (event: Wire): string =>
  `${event.type ? `event: ${event.type}\n` : ""}data: ${typeof event === "string" ? event : JSON.stringify(event)}\n\n`;

async function relayed(response: IncomingMessage, relay: Relay): Promise<Wire> {
  const events: string[] = [];
  const parser = createParser({ onEvent: ({ data }) => events.push(data) });
  for await (const piece of piecesOf(response)) {
    parser.feed(piece);
    for (const data of events.splice(0)) {
      if (data === "[DONE]" || !data) continue;
      const event: Wire = parseOrKeep(data);
      if (!event || typeof event !== "object") throw badUpstream("streamed an event that is not JSON");
      if (event.error || event.type === "error") throw failureOf(event.error ?? event);
      await relay.take(event);
    }
  }
  const reply = await relay.settle();
  if (!reply) throw badUpstream("ended its stream before the reply was complete");
  return reply;
}

const failureOf = (error: Wire) =>
  new Error(String(error.message ?? error), { cause: { code: error.code ?? error.type ?? "api_error" } });
