/** The client's side of streamable HTTP. The SDK's rounds 64-bit numbers, and does not let a relay see the envelope. */
import { setTimeout as sleep } from "node:timers/promises";
import { createParser } from "eventsource-parser";
import { stringifyJson } from "../../json.ts";
import { encodeHeader, mirroredHeaders } from "./headers.ts";
import { type Connect, isRequest, isStateless, keyOf, MAX_MESSAGE, type Message, messagesIn } from "./protocol.ts";

export interface Remote {
  url: string;
  headers?: Record<string, string> | undefined;
}

const GRACE_MS = 1000;

/** Where a stream of events broke off, and how long the server wants us to wait before we ask for the rest. */
interface Position {
  id?: string | undefined;
  waitMs: number;
}

async function readMessages(response: Response, position: Position, take: (message: Message) => void): Promise<void> {
  const isStream = response.headers.get("content-type")?.startsWith("text/event-stream");
  let unread = "";
  const bodies: string[] = [];
  const parser = createParser({
    onRetry: (waitMs) => (position.waitMs = waitMs),
    onEvent({ id = position.id, event = "message", data }) {
      [position.id, unread] = [id, ""];
      if (event === "message") bodies.push(data);
    },
  });
  for await (const chunk of response.body?.pipeThrough(new TextDecoderStream()) ?? []) {
    unread += chunk;
    if (unread.length > MAX_MESSAGE) throw Object.assign(new Error(), { code: "a message is over 64 MiB" });
    if (isStream) parser.feed(chunk);
    for (const body of bodies.splice(0)) (await messagesIn(body)).forEach(take);
  }
  if (!isStream) (await messagesIn(unread)).forEach(take);
}

export const remote =
  ({ url, headers: given = {} }: Remote): Connect =>
  async (listener) => {
    const mirror = mirroredHeaders();
    const closing = new AbortController();
    const underWay = new Map<string, AbortController>();
    /** The session and the version that `initialize` agreed on. */
    const agreed: Record<string, string> = {};
    let notified: Promise<unknown> = Promise.resolve();

    function call(method: string, signal: AbortSignal, own: Record<string, string> = {}, body?: string) {
      const headers = new Headers(given);
      const all = { accept: "application/json, text/event-stream", ...agreed, ...own };
      for (const [name, value] of Object.entries(all)) headers.set(name, value);
      return fetch(url, { method, headers, signal, body: body ?? null });
    }

    /** Reads events from a position, again and again, until `isDone` or until the server declines. */
    async function follow(position: Position, take: (message: Message) => void, isDone: () => boolean): Promise<void> {
      while (!isDone()) {
        const response = await call("GET", closing.signal, position.id ? { "last-event-id": position.id } : {});
        if (!response.ok) return response.body?.cancel();
        await readMessages(response, position, take).catch(() => {});
        if (!isDone()) await sleep(position.waitMs, undefined, { signal: closing.signal });
      }
    }

    async function post(message: Message, signal: AbortSignal): Promise<void> {
      const mirrored = isRequest(message) && isStateless(message) ? mirror.of(message) : [];
      const headers = Object.fromEntries(mirrored.map(([name, value]) => [name, encodeHeader(value)]));
      const response = await call(
        "POST",
        signal,
        { ...headers, "content-type": "application/json" },
        stringifyJson(message),
      );
      const session = message.method === "initialize" && response.headers.get("mcp-session-id");
      if (session) agreed["mcp-session-id"] = session;

      let answered = response.ok && !isRequest(message);
      function take(received: Message): void {
        const isAnswer = received.method === undefined && keyOf(received.id) === keyOf(message.id);
        const version = isAnswer && message.method === "initialize" && received.result?.protocolVersion;
        if (version) agreed["mcp-protocol-version"] = String(version);
        if (isAnswer && message.method === "tools/list") mirror.learn(received.result);
        answered ||= isAnswer;
        listener.message(received);
      }
      const position: Position = { waitMs: GRACE_MS };
      const canResume = () => position.id !== undefined && !signal.aborted;
      await readMessages(response, position, take).catch((error) => (canResume() ? undefined : Promise.reject(error)));
      if (!answered && canResume()) {
        await sleep(position.waitMs, undefined, { signal });
        await follow(position, take, () => answered || signal.aborted);
      }
      if (!answered) throw Object.assign(new Error(), { code: response.ok ? "no answer" : `HTTP ${response.status}` });
      if (message.method !== "notifications/initialized") return;
      follow({ waitMs: GRACE_MS }, listener.message, () => false).catch(() => {});
    }

    async function deliver(message: Message): Promise<void> {
      const cancelled = message.method === "notifications/cancelled";
      if (cancelled) underWay.get(keyOf(message.params?.requestId))?.abort();
      // Without a session, closing a request's stream is what cancels it.
      if (cancelled && !agreed["mcp-protocol-version"]) return;
      if (!isRequest(message)) return post(message, closing.signal);
      const stop = new AbortController();
      underWay.set(keyOf(message.id), stop);
      await post(message, stop.signal).finally(() => underWay.delete(keyOf(message.id)));
    }

    return {
      send(message) {
        // Each message is a request of its own, and none may overtake `notifications/initialized`.
        const sent = notified.then(() => deliver(message));
        if (message.id === undefined) notified = sent.catch(() => {});
        // An error page is the server's own text, which nobody has judged.
        return sent.catch((error) => {
          throw new Error(`${new URL(url).host} failed (${error.cause?.code ?? error.code ?? error.name})`);
        });
      },
      async close() {
        for (const stop of [closing, ...underWay.values()]) stop.abort();
        if (agreed["mcp-session-id"]) await call("DELETE", AbortSignal.timeout(GRACE_MS)).catch(() => {});
      },
    };
  };
