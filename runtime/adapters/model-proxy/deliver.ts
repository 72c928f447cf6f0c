import type { IncomingMessage, ServerResponse } from "node:http";
import { pipeline } from "node:stream/promises";
import { createParser } from "eventsource-parser";
import { messageOf } from "../../errors.ts";
import { stringifyJson } from "../../json.ts";
import { jsonChunks } from "../../json-parts.ts";
import { plainBody } from "../http/body.ts";
import { parseOrKeep } from "../messages/parts.ts";
import type { Wire } from "../messages/types.ts";
import { type Attempts, type Settled, settle } from "./attempts.ts";
import type { Dialect, Relay } from "./dialect.ts";
import { type Ask, badUpstream, passedHeaders, plainHeaders } from "./upstream.ts";

export interface Delivery extends Omit<Attempts, "ask"> {
  upstream: Ask;
  outgoing: ServerResponse;
  /** Called before the client has the end of the reply, as its next request may follow at once. */
  onSettled(settled: Settled): void;
}

const MAX_REPLY = 2 ** 28;
/** A stream that is silent while a call waits for a person would be closed by clients and gateways. */
const KEEP_ALIVE_MS = 15_000;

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

async function accepted(upstream: Ask, body: Wire): Promise<IncomingMessage> {
  const response = await upstream(await jsonChunks(body));
  if (Number(response.statusCode) >= 300) throw new Declined(response);
  return response;
}

async function* piecesOf(response: IncomingMessage): AsyncGenerator<string> {
  let size = 0;
  try {
    for await (const piece of plainBody(response).setEncoding("utf8")) {
      size += piece.length;
      if (size > MAX_REPLY) throw new Error(`it is over the limit of ${MAX_REPLY} characters`);
      yield piece;
    }
  } catch (error) {
    throw badUpstream(`broke off its reply: ${messageOf(error)}`);
  }
}

/** Asks the model once, without streaming. */
export async function wholeReply(dialect: Dialect, upstream: Ask, body: Wire) {
  const response = await accepted(upstream, body);
  let text = "";
  for await (const piece of piecesOf(response)) text += piece;
  const reply: Wire = parseOrKeep(text);
  if (!dialect.isReply(reply)) throw badUpstream(`gave something that is no reply to ${dialect.path}`);
  return { reply, text, headers: plainHeaders(response.headers) };
}

export async function deliverWhole(delivery: Delivery): Promise<void> {
  const { dialect, thread, upstream, body, outgoing } = delivery;
  let last = { text: "", headers: {}, cleaned: false };
  const settled = await settle({
    ...delivery,
    async ask() {
      const { reply, text, headers } = await wholeReply(dialect, upstream, body);
      const cleaned = await thread.review(dialect.readReply(reply));
      if (cleaned) dialect.dropEchoes?.(reply);
      last = { text, headers, cleaned };
      return reply;
    },
  });
  delivery.onSettled(settled);
  const text = settled.intact && !last.cleaned ? last.text : stringifyJson(settled.reply);
  outgoing.writeHead(200, { ...last.headers, "content-length": Buffer.byteLength(text) }).end(text);
}

export async function deliverStream(delivery: Delivery): Promise<void> {
  const { dialect, thread, upstream, body, outgoing } = delivery;
  const relay = dialect.relay(async (event) => void outgoing.write(frameOf(event)), thread.session);
  async function ask() {
    const response = await accepted(upstream, body);
    if (!outgoing.headersSent) {
      outgoing.writeHead(200, { ...plainHeaders(response.headers), "content-type": "text/event-stream" });
    }
    return relayed(response, relay);
  }
  const keepAlive = setInterval(() => outgoing.headersSent && outgoing.write(": waiting\n\n"), KEEP_ALIVE_MS);
  try {
    const settled = await settle({ ...delivery, ask });
    delivery.onSettled(settled);
    await relay.finish(settled.reply, settled.notice);
  } catch (error) {
    if (!outgoing.headersSent) throw error;
    if (error instanceof Declined) error.response.resume();
    await relay.fail({ code: "api_error", message: messageOf(error), ...(error as { cause?: object }).cause });
  } finally {
    clearInterval(keepAlive);
  }
  outgoing.end();
}

const frameOf = (event: Wire): string =>
  `${event.type ? `event: ${event.type}\n` : ""}data: ${typeof event === "string" ? event : stringifyJson(event)}\n\n`;

async function relayed(response: IncomingMessage, relay: Relay): Promise<Wire> {
  const events: string[] = [];
  const parser = createParser({ onEvent: ({ data }) => events.push(data) });
  async function feed(piece: string) {
    parser.feed(piece);
    for (const data of events.splice(0)) {
      if (data === "[DONE]" || !data) continue;
      const event: Wire = parseOrKeep(data);
      if (!event || typeof event !== "object") throw badUpstream("streamed an event that is not JSON");
      if (event.error || event.type === "error") throw failureOf(event.error ?? event);
      await relay.take(event);
    }
  }
  for await (const piece of piecesOf(response)) await feed(piece);
  // Some servers end their last event without the blank line.
  await feed("\n\n");
  const reply = await relay.settle();
  if (!reply) throw badUpstream("ended its stream before the reply was complete");
  return reply;
}

const failureOf = (error: Wire) =>
  new Error(String(error.message ?? error), { cause: { code: error.code ?? error.type ?? "api_error" } });
