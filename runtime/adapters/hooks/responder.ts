import { createHash } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { messageOf } from "../../errors.ts";
import type { Guard } from "../../guard/types.ts";
import type { Chunks } from "../../json-parts.ts";
import { sessionTable } from "../http/sessions.ts";
import { clientNamed, readPayload } from "./clients.ts";
import { type Conversation, conversation } from "./conversation.ts";
import type { Answer, Client, EventKind, Payload } from "./types.ts";

export interface Responder {
  /** `args` are the client's name and the guard's flags. */
  respond(args: string[], input: Chunks): Promise<Answer>;
  close(): Promise<void>;
}

/** The client's directory follows the agent's `cd`. The first one stays the workspace, also after a restart. */
async function openConversation(guard: Guard, client: Client, id: string, cwd?: string): Promise<Conversation> {
  let session = await guard.session({ id });
  const saved = (await session.save()).entries.findLast((entry) => entry.type === "context")?.context;
  const { unreported } = client;
  const context = { ...(cwd && { cwd }), ...saved, ...(unreported && { unreported }) };
  if (!isDeepStrictEqual(context, saved ?? {})) {
    await session.close();
    session = await guard.session({ id, context });
  }
  return conversation(client, session, context.cwd);
}

/** A guard with its sessions. One that has left memory comes back from the guard's store. */
function post(guard: Guard, key: string) {
  const conversations = sessionTable<Conversation>({ max: 200 });
  return {
    async handle(client: Client, kind: EventKind, payload: Payload) {
      // Two hooks may see one session, say the user's and a project's. Each keeps its own journal.
      const id = `${client.name}-${key}-${payload.session_id}`;
      if (kind === "end") return void (await conversations.drop(id));
      const open = () => openConversation(guard, client, id, payload.cwd);
      return conversations.use(id, open, (held) => held.handle(kind, payload));
    },
    close: () => conversations.close().then(() => guard.close()),
  };
}

/** Answers every hook of one user. Hooks that were installed with the same flags share a guard. */
export function responder(openGuard: (flags: string[]) => Promise<Guard>): Responder {
  const posts = sessionTable<ReturnType<typeof post>>({ max: 32 });
  return {
    async respond([name, ...flags], input) {
      try {
        const client = clientNamed(name);
        const { payload, kind } = await readPayload(client, input);
        if (!kind) return {};
        const key = createHash("sha256").update(JSON.stringify(flags)).digest("hex").slice(0, 8);
        const open = async () => post(await openGuard(flags), key);
        return { output: await posts.use(key, open, (held) => held.handle(client, kind, payload)) };
      } catch (error) {
        return { failed: messageOf(error) };
      }
    },
    close: posts.close,
  };
}
