import { randomUUID } from "node:crypto";
import { messageOf } from "../../errors.ts";
import type { Fields } from "../../fields.ts";
import { type Connect, failure, keyOf, listOf, type Message, type Request } from "./protocol.ts";

const MAX_PAGES = 1000;

export type Member = Awaited<ReturnType<typeof openMember>>;

/** One of several servers in a session. It can answer only what it was asked, so it cannot speak for another. */
export async function openMember(name: string, connect: Connect, speak: (message: Message) => void) {
  const asked = new Map<string, (response: Message) => void>();
  let gone: string | undefined;
  const peer = await connect({
    message: (message) => (message.method === undefined ? asked.get(keyOf(message.id))?.(message) : speak(message)),
    closed(reason) {
      gone = `the MCP server "${name}" has gone: ${reason}`;
      for (const answer of asked.values()) answer(failure(0, gone));
    },
  });

  function ask(request: Request): Promise<Message> {
    return new Promise<Message>((resolve) => {
      if (gone) return resolve(failure(0, gone));
      asked.set(keyOf(request.id), resolve);
      peer.send(request).catch((error) => resolve(failure(0, `"${name}": ${messageOf(error)}`)));
    }).finally(() => asked.delete(keyOf(request.id)));
  }

  return {
    name,
    capabilities: {} as Fields,
    ask,
    close: peer.close,

    tell(message: Message): void {
      const cancelled = message.method === "notifications/cancelled" && keyOf(message.params?.requestId);
      if (cancelled && !asked.has(cancelled)) return;
      peer.send(message).catch(() => {});
      if (cancelled) asked.get(cancelled)?.(failure(0, "cancelled"));
    },

    /** Every page of a listing. Many servers offer resources but no templates, so an error is an empty list. */
    async list(method: string, key: string, _meta: unknown): Promise<Fields[]> {
      const pages: Fields[][] = [];
      let cursor: unknown;
      do {
        const { result } = await ask({ jsonrpc: "2.0", id: randomUUID(), method, params: { cursor, _meta } });
        pages.push(listOf(result?.[key]));
        cursor = result?.nextCursor;
      } while (cursor && pages.length < MAX_PAGES);
      return pages.flat();
    },
  };
}
