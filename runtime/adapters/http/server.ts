import { once } from "node:events";
import { createServer } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { getRequestListener, type HttpBindings } from "@hono/node-server";
import { Hono } from "hono";
import { HardeError, messageOf } from "../../errors.ts";
import { isLoopback } from "../../loopback.ts";
import { type AccessOptions, accessCheck } from "./access.ts";
import { type Admit, admission } from "./admission.ts";
import { failureResponse, refusal } from "./refusal.ts";

export interface ListenOptions extends AccessOptions {
  host?: string | undefined;
  /** Any free port, unless given. */
  port?: number | undefined;
  /** In bytes. */
  maxBody?: number | undefined;
}

export interface Server {
  url: string;
  /** Lets the requests under way finish, for a few seconds. */
  close(): Promise<void>;
}

const GRACE_MS = 3000;

function protect(app: Hono, { maxBody, ...access }: ListenOptions) {
  const checkAccess = accessCheck(access);
  const admitterOf = admission(maxBody);
  return new Hono<{ Bindings: HttpBindings; Variables: { admit: Admit } }>()
    .onError(failureResponse)
    .notFound(({ req }) => failureResponse(refusal(404, "not-found", `there is no ${req.method} ${req.path}`)))
    .use((context, next) => {
      const { incoming, outgoing } = context.env;
      checkAccess(incoming.headers, context.req.path);
      const admit = admitterOf(outgoing);
      admit(Number(incoming.headers["content-length"] ?? 0));
      context.set("admit", admit);
      return next();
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
