import { randomUUID } from "node:crypto";
import type { HttpBindings } from "@hono/node-server";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import type { Context } from "hono";
import { messageOf } from "../../errors.ts";
import type { Guard } from "../../guard/types.ts";
import { jsonBody } from "../http/body.ts";
import { type OversightOptions, oversee } from "../http/oversight.ts";
import { refusal } from "../http/refusal.ts";
import { type ListenOptions, listen, type Server } from "../http/server.ts";
import { sessionTable } from "../http/sessions.ts";
import { isMessage, isRequest, isStateless, type Message, type Request } from "./protocol.ts";
import { replyTo } from "./reply.ts";
import { openSessionLink, type Upstream } from "./session-link.ts";
import { statelessLink } from "./stateless-link.ts";

export interface HttpProxyOptions extends ListenOptions, OversightOptions, Upstream {
  maxSessions?: number | undefined;
}

/** Each session runs its own copy of every server, so far fewer fit than in `skills serve`. */
const MAX_SESSIONS = 100;

type SessionLink = Awaited<ReturnType<typeof openSessionLink>>;

const outgoingOf = (context: Context) => (context.env as HttpBindings).outgoing;
const cannotStart = (error: unknown) => Promise.reject(refusal(502, "cannot-start", messageOf(error)));

async function messagesOf(context: Context): Promise<Message[]> {
  const messages = context.req.method === "POST" ? [await jsonBody(context)].flat() : [];
  if (messages.every(isMessage)) return messages;
  throw refusal(400, "bad-request", "the body is not a JSON-RPC message");
}

/** Clients that began with `initialize`. One whose session has been closed is told so, and starts a new one. */
function sessionClients(guard: Guard, options: HttpProxyOptions) {
  const links = sessionTable<SessionLink>({ max: options.maxSessions ?? MAX_SESSIONS });
  const open = new Map<string, SessionLink>();

  /** The table waits for a session's streams, so they are ended first. */
  const end = (id: string) => Promise.allSettled([open.get(id)?.close(), links.drop(id)]);

  async function openLink(id: string): Promise<SessionLink> {
    const link = await openSessionLink(await guard.session({ id }), options).catch(cannotStart);
    const once = { ...link, close: async () => void (open.delete(id) && (await link.close())) };
    open.set(id, once);
    void link.gone.then(() => end(id));
    return once;
  }

  return {
    async handle(context: Context, messages: Message[]): Promise<void> {
      const given = context.req.header("mcp-session-id");
      if (given && !links.has(given))
        throw refusal(404, "unknown-session", "there is no such session: initialize again");
      if (!given && messages[0]?.method !== "initialize") {
        throw refusal(400, "no-session", "send initialize first, and then its Mcp-Session-Id with every request");
      }
      const id = given ?? randomUUID();
      if (context.req.method === "DELETE") return end(id).then(() => void outgoingOf(context).end());
      // A session counts as busy while a response streams, so it is not closed under a long call.
      const exchange = (link: SessionLink) => {
        const reply = replyTo(outgoingOf(context).setHeader("mcp-session-id", id));
        if (context.req.method === "POST") link.post(messages, reply);
        else link.listen(reply);
        return reply.closed;
      };
      await links.use(id, () => openLink(id), exchange);
    },
    count: () => links.size,
    close: () => Promise.all([...open.keys()].map(end)),
  };
}

/** The protocol cannot tell a stateless client that its session is gone, so none is ever closed unasked. */
function statelessClients(guard: Guard, options: HttpProxyOptions) {
  const links = new Map<string, Promise<ReturnType<typeof statelessLink>>>();
  const { maxSessions = MAX_SESSIONS } = options;

  function linkNamed(name: string) {
    if (!links.has(name) && links.size >= maxSessions) {
      throw refusal(503, "sessions-full", `all ${maxSessions} sessions are in use: end one with DELETE`);
    }
    const link = links.get(name) ?? guard.session().then((session) => statelessLink(session, options));
    links.set(name, link);
    link.catch(() => links.delete(name));
    return link;
  }

  async function end(name: string): Promise<void> {
    const link = links.get(name);
    links.delete(name);
    await (await link)?.close();
  }

  return {
    end,
    async handle(context: Context, request: Request): Promise<void> {
      const link = await linkNamed(context.req.header("x-harde-session") ?? "");
      await link.post(request, (name) => context.req.header(name), replyTo(outgoingOf(context))).catch(cannotStart);
    },
    count: () => links.size,
    close: () => Promise.all([...links.keys()].map(end)),
  };
}

/** Guards a server for clients that speak streamable HTTP, at /mcp. Closing it leaves the guard open. */
export async function proxyOverHttp(plain: Guard, given: HttpProxyOptions): Promise<Server> {
  const { guard, ...oversight } = oversee(plain, given);
  const options = { ...given, approvers: given.waitMs ? oversight.approvals : undefined };
  const [sessions, stateless] = [sessionClients(guard, options), statelessClients(guard, options)];
  const app = oversight
    .app(() => sessions.count() + stateless.count())
    .on(["GET", "POST", "DELETE"], "/mcp", async (context) => {
      const messages = await messagesOf(context);
      const [first] = messages;
      const named = !context.req.header("mcp-session-id") && context.req.header("x-harde-session");
      if (first && messages.length === 1 && isRequest(first) && isStateless(first))
        await stateless.handle(context, first);
      else if (named && context.req.method === "DELETE") return stateless.end(named).then(() => context.body(null));
      else await sessions.handle(context, messages);
      return RESPONSE_ALREADY_SENT;
    });
  const server = await listen(app, options);
  return {
    url: `${server.url}/mcp`,
    close: async () => void (await Promise.all([server.close(), sessions.close(), stateless.close()])),
  };
}
