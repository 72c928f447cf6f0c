/** One `subscriptions/listen` of the client's, as one to each of several servers. */
import { type Fields, isFields } from "../../fields.ts";
import type { Member } from "./member.ts";
import { keyOf, type Message, metaKey, metaOf, type Request, success } from "./protocol.ts";

const ACKNOWLEDGED = "notifications/subscriptions/acknowledged";

interface Opening {
  /** What each server has agreed to send. */
  agreed: Map<string, Fields>;
  /** Nothing may come before the acknowledgement. */
  early: Message[];
  _meta: Fields;
}

export function subscriptions(members: Member[], tell: (message: Message) => void) {
  const opening = new Map<string, Opening>();

  function agree(id: unknown, server: string, filter: unknown): void {
    const state = opening.get(keyOf(id));
    if (!state || state.agreed.has(server)) return;
    if (state.agreed.set(server, isFields(filter) ? filter : {}).size < members.length) return;
    opening.delete(keyOf(id));
    const filters = [...state.agreed.values()];
    const uris = filters.flatMap(({ resourceSubscriptions }) => resourceSubscriptions ?? []);
    const kinds = Object.fromEntries(filters.flatMap(Object.entries).filter(([, isSent]) => isSent === true));
    const notifications = { ...kinds, resourceSubscriptions: uris.length ? uris : undefined };
    tell({ jsonrpc: "2.0", method: ACKNOWLEDGED, params: { _meta: state._meta, notifications } });
    state.early.forEach(tell);
  }

  return {
    /** Resolves when every server has ended its part. A resource's address goes only to the server that offered it. */
    async listen(request: Request, ownerOf: (uri: string) => Promise<Member | undefined>): Promise<Message> {
      const { id, params = {} } = request;
      const _meta = { [metaKey("subscriptionId")]: id };
      const { resourceSubscriptions: wanted = [], ...kinds } = isFields(params.notifications)
        ? params.notifications
        : {};
      const uris = [wanted].flat().map(String);
      const owners = await Promise.all(uris.map(ownerOf));
      opening.set(keyOf(id), { agreed: new Map(), early: [], _meta });
      const parts = members.map(async (member) => {
        const notifications = { ...kinds, resourceSubscriptions: uris.filter((_uri, at) => owners[at] === member) };
        await member.ask({ ...request, params: { ...params, notifications } });
        agree(id, member.name, {});
      });
      await Promise.all(parts);
      return success(id, { resultType: "complete", _meta });
    },

    /** Says whether the notification was kept back. */
    took(server: string, message: Message): boolean {
      const id = metaOf(message, "subscriptionId");
      if (message.method !== ACKNOWLEDGED) return Boolean(opening.get(keyOf(id))?.early.push(message));
      agree(id, server, message.params?.notifications);
      return true;
    },
  };
}
