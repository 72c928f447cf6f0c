/** One HTTP client that began with `initialize`, with its own guard session and its own copy of the server. */
import type { Session } from "../../guard/types.ts";
import { CODES, failure, isRequest, keyOf, type Message } from "./protocol.ts";
import { openRelay, type RelayOptions } from "./relay.ts";
import type { Reply } from "./reply.ts";

export type Upstream = Pick<RelayOptions, "connect" | "approvers" | "report">;

export async function openSessionLink(session: Session, upstream: Upstream) {
  /** By request. The requests of a batch share one. */
  const replies = new Map<string, Reply>();
  /** The stream that the client keeps open for messages that belong to no request. */
  let standing: Reply | undefined;

  function settle(id: unknown, response?: Message): void {
    const reply = replies.get(keyOf(id));
    replies.delete(keyOf(id));
    if (![...replies.values()].includes(reply as Reply)) reply?.end(response);
    else if (response) reply?.send(response);
  }

  const relay = await openRelay({
    ...upstream,
    session,
    client: {
      async send(message, about) {
        if (message.method === undefined) settle(message.id, message);
        else (replies.get(keyOf(about)) ?? standing)?.send(message);
      },
    },
  });

  async function close(): Promise<void> {
    standing?.end();
    await relay.close();
    await session.close();
  }

  return {
    gone: relay.gone,
    close,

    post(messages: Message[], reply: Reply) {
      const requests = messages.filter(isRequest);
      const repeated = requests.find(({ id }) => replies.has(keyOf(id)));
      if (repeated) return reply.end(failure(repeated.id, "this id is in use", CODES.invalid), 400);
      for (const { id } of requests) replies.set(keyOf(id), reply);
      if (requests.length === 0) reply.end();
      for (const message of messages) {
        if (message.method === "notifications/cancelled") {
          replies.get(keyOf(message.params?.requestId))?.open();
          settle(message.params?.requestId);
        }
        relay.fromClient(message);
      }
    },

    listen(reply: Reply): void {
      standing?.end();
      standing = reply;
      reply.open();
    },
  };
}
