import { randomUUID } from "node:crypto";
import { once } from "node:events";
import type { HttpBindings } from "@hono/node-server";
import { WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
import { Hono } from "hono";
import type { Guard } from "../../guard/types.ts";
import { jsonBody, type ListenOptions, listen, refusal, type Server } from "../http/server.ts";
import { sessionTable } from "../http/sessions.ts";
import { field, type Message } from "./protocol.ts";
import { openRelay, type RelayOptions } from "./relay.ts";

export interface HttpProxyOptions extends ListenOptions, Pick<RelayOptions, "connect" | "report"> {
  maxSessions?: number | undefined;
}

/** Each session runs its own copy of every server, so far fewer fit than in `skills serve`. */
const MAX_SESSIONS = 100;

/** Guards a server for clients that speak streamable HTTP, at /mcp. Closing it leaves the guard open. */
export async function proxyOverHttp(guard: Guard, options: HttpProxyOptions): Promise<Server> {
  const links = sessionTable<Awaited<ReturnType<typeof openLink>>>({ max: options.maxSessions ?? MAX_SESSIONS });
  const transports = new Set<WebStandardStreamableHTTPServerTransport>();

  async function openLink(id: string) {
    const transport = new WebStandardStreamableHTTPServerTransport({ sessionIdGenerator: () => id });
    const session = await guard.session({ id });
    const relay = await openRelay({
      ...options,
      session,
      client: {
        send: (message, about) =>
          transport.send(message as never, about === undefined ? {} : { relatedRequestId: about }),
      },
    }).catch(async (error) => {
      await session.close();
      throw refusal(502, "cannot-start", error.message);
    });
    transports.add(transport);
    transport.onmessage = (message) => relay.fromClient(message as Message);
    transport.onclose = () => {
      transports.delete(transport);
      void links.drop(id);
    };
    void relay.gone.then(() => transport.close());
    return { transport, close: () => transport.close().then(relay.close) };
  }

  const app = new Hono().all("/mcp", async (context) => {
    const parsedBody = context.req.method === "POST" ? await jsonBody(context) : undefined;
    const given = context.req.header("mcp-session-id");
    if (given && !links.has(given)) throw refusal(404, "unknown-session", "there is no such session: initialize again");
    if (!given && field(parsedBody, "method") !== "initialize") {
      throw refusal(400, "no-session", "send initialize first, and then its Mcp-Session-Id with every request");
    }
    const id = given ?? randomUUID();
    const streamed = once((context.env as HttpBindings).outgoing, "close").catch(() => {});
    // A session counts as busy while a response streams, so it is not closed under a long call.
    return new Promise<Response>((respond, reject) => {
      links
        .use(
          id,
          () => openLink(id),
          async ({ transport }) => {
            respond(await transport.handleRequest(context.req.raw, { parsedBody }));
            if (!transport.sessionId) await transport.close();
            await streamed;
          },
        )
        .catch(reject);
    });
  });

  const server = await listen(app, options);
  return {
    url: `${server.url}/mcp`,
    async close() {
      await Promise.all([server.close(), ...[...transports].map((transport) => transport.close()), links.close()]);
    },
  };
}
