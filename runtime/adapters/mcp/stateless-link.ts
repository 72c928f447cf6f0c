/** HTTP clients that never send `initialize`, and that share a guard session and a copy of the server. */
import { randomUUID } from "node:crypto";
import type { Fields } from "../../fields.ts";
import type { Session } from "../../guard/types.ts";
import { decodeHeader, mirroredHeaders } from "./headers.ts";
import { CODES, failure, field, type Message, metaKey, type Request } from "./protocol.ts";
import { openRelay, type Relay } from "./relay.ts";
import type { Reply } from "./reply.ts";
import type { Upstream } from "./session-link.ts";

const SUBSCRIPTION = metaKey("subscriptionId");

/** Sets a key of `_meta`, if it is there. */
const withMeta = (holder: Fields, key: string, value: unknown): Fields =>
  field(holder, "_meta", key) === undefined
    ? holder
    : { ...holder, _meta: { ...(holder._meta as Fields), [key]: value } };

/** Puts the client's own id and progress token back. */
function restored(message: Message, { id, params: asked }: Request): Message {
  const { result, params = {} } = message;
  if (message.method === undefined)
    return { ...message, id, ...(result && { result: withMeta(result, SUBSCRIPTION, id) }) };
  const token = "progressToken" in params && { progressToken: field(asked, "_meta", "progressToken") };
  return { ...message, params: { ...withMeta(params, SUBSCRIPTION, id), ...token } };
}

/** By these a client knows whether to try another version, or to fall back to `initialize`. */
function statusOf({ error }: Message, { method }: Request): number {
  if (!error) return 200;
  if (error.code === CODES.noMethod) return 404;
  return method === "server/discover" || (error.code <= CODES.headerMismatch && error.code >= CODES.badVersion)
    ? 400
    : 200;
}

export function statelessLink(session: Session, upstream: Upstream) {
  const mirror = mirroredHeaders();
  /** Clients number their requests alike, so each gets a name of its own. */
  const waiting = new Map<unknown, { request: Request; reply: Reply }>();
  let running: Promise<Relay> | undefined;

  async function send(message: Message, about?: unknown): Promise<void> {
    const isAnswer = message.method === undefined;
    const { request, reply } = waiting.get(isAnswer ? message.id : about) ?? {};
    if (!request || !reply) return;
    if (!isAnswer) return reply.send(restored(message, request));
    waiting.delete(message.id);
    if (request.method === "tools/list") mirror.learn(message.result);
    reply.end(restored(message, request), statusOf(message, request));
  }

  /** A server that dies is started again for the next request, and the session stays. */
  function start(): Promise<Relay> {
    const opening = openRelay({ ...upstream, session, client: { send } });
    const forget = () => (running = undefined);
    opening.then((relay) => relay.gone.then(forget).then(relay.close), forget).catch(() => {});
    return opening;
  }

  return {
    async post(request: Request, header: (name: string) => string | undefined, reply: Reply): Promise<void> {
      const [wrong] = mirror.of(request).find(([name, value]) => decodeHeader(header(name) ?? "") !== value) ?? [];
      if (wrong)
        return reply.end(failure(request.id, `the header ${wrong} does not match the body`, CODES.headerMismatch), 400);
      running ??= start();
      const relay = await running;
      const id = randomUUID();
      waiting.set(id, { request, reply });
      relay.fromClient({ ...request, id, params: withMeta(request.params ?? {}, "progressToken", id) });
      await reply.closed;
      if (waiting.delete(id))
        relay.fromClient({ jsonrpc: "2.0", method: "notifications/cancelled", params: { requestId: id } });
    },

    async close(): Promise<void> {
      await running?.then((relay) => relay.close()).catch(() => {});
      await session.close();
    },
  };
}
