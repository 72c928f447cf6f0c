import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { getRequestListener, type HttpBindings } from "@hono/node-server";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import { type Context, Hono } from "hono";
import { HardeError, messageOf } from "../../errors.ts";
import { decode } from "../../files/text.ts";
import { parseJson } from "../../json.ts";
import { isLoopback } from "../../loopback.ts";
import { accessCheck } from "./access.ts";
import { failureResponse, refusal } from "./refusal.ts";

export { refusal };

export interface ListenOptions {
  host?: string | undefined;
  /** Any free port, unless given. */
  port?: number | undefined;
  token?: string | undefined;
  /** In bytes. */
  maxBody?: number | undefined;
}

export interface Server {
  url: string;
  /** Lets the requests under way finish, for a few seconds. */
  close(): Promise<void>;
}

/** Room for a 16 MiB result and its call, escaped as JSON. */
const MAX_BODY = 64 * 2 ** 20;
const GRACE_MS = 3000;

/** This and `jsonAnswer` use Node's own streams: web streams cost about as much as judging the call. */
export async function jsonBody({ env: { incoming } }: Context): Promise<unknown> {
  const text = decode(incoming.rawBody ?? Buffer.concat(await incoming.toArray()));
  try {
    return text.trim() ? parseJson(text) : {};
  } catch {
    // The parser's message quotes the body, which may hold a key.
    throw refusal(400, "bad-json", "the body is not JSON");
  }
}

export function jsonAnswer({ env: { outgoing } }: Context, value: object): Response {
  outgoing.setHeader("content-type", "application/json").end(JSON.stringify(value));
  return RESPONSE_ALREADY_SENT;
}

function protect(app: Hono, { token, maxBody = MAX_BODY }: ListenOptions) {
  const checkAccess = accessCheck(token);
  const tooLarge = () => {
    throw refusal(413, "too-large", `the body is over the limit of ${maxBody} bytes`);
  };
  // A chunked body declares no length, so it is counted as it is read. Hono then takes it from `rawBody`.
  async function readChunked(incoming: IncomingMessage): Promise<void> {
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of incoming.iterator({ destroyOnReturn: false })) {
      size += chunk.length;
      if (size > maxBody) tooLarge();
      chunks.push(chunk);
    }
    Object.assign(incoming, { rawBody: Buffer.concat(chunks) });
  }
  return new Hono<{ Bindings: HttpBindings }>()
    .onError(failureResponse)
    .notFound(({ req }) => failureResponse(refusal(404, "not-found", `there is no ${req.method} ${req.path}`)))
    .use((context, next) => {
      const { headers } = context.env.incoming;
      checkAccess(headers, context.req.path === "/health");
      if (Number(headers["content-length"]) > maxBody) tooLarge();
      return headers["transfer-encoding"] ? readChunked(context.env.incoming).then(next) : next();
    })
    .get("/health", (context) => context.json({ status: "ok" }))
    .route("/", app);
}

/** Serves an app behind the checks that all of our servers share. It logs nothing, so no key can reach a log. */
export async function listen(app: Hono, options: ListenOptions = {}): Promise<Server> {
  const { host = "127.0.0.1", port = 0 } = options;
  if (!isLoopback(host) && !options.token) {
    throw new HardeError({
      code: "token-needed",
      message: `other machines could reach "${host}", so the server needs a token`,
      fix: "Set HARDE_TOKEN to a long random string, or leave out --host.",
    });
  }
  const server = createServer(getRequestListener(protect(app, options).fetch, { overrideGlobalObjects: false }));
  // An agent pauses for its model between calls; a connection closed at that moment would fail its next one.
  server.keepAliveTimeout = 120_000;
  await once(server.listen(port, host), "listening").catch((error) => {
    throw new HardeError({ code: "cannot-listen", message: messageOf(error), fix: "Choose another --port or --host." });
  });
  return {
    url: `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    async close() {
      const grace = setTimeout(() => server.closeAllConnections(), GRACE_MS);
      await new Promise((resolve) => server.close(resolve));
      clearTimeout(grace);
    },
  };
}
