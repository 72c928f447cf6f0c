import type { HttpBindings } from "@hono/node-server";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import type { Context } from "hono";
import { isFields } from "../../fields.ts";
import type { Guard } from "../../guard/types.ts";
import { hostedWarner } from "../conversation/hosted.ts";
import { digest } from "../conversation/keys.ts";
import type { Settle } from "../conversation/thread.ts";
import { Threads, type Whereabouts } from "../conversation/threads.ts";
import { clientLeft, jsonBody, sentBody } from "../http/body.ts";
import { type OversightOptions, oversee } from "../http/oversight.ts";
import { refusal } from "../http/refusal.ts";
import { type ListenOptions, listen, type Server } from "../http/server.ts";
import { parseOrKeep } from "../messages/parts.ts";
import type { Wire } from "../messages/types.ts";
import type { Settled } from "./attempts.ts";
import { Declined, deliverStream, deliverWhole, passOn } from "./deliver.ts";
import type { Dialect } from "./dialect.ts";
import { upstreamModel } from "./monitor.ts";
import { callReferences } from "./references.ts";
import { compact, responses } from "./responses.ts";
import { routeOf } from "./routes.ts";
import { connect, plainHeaders, type Target, type UpstreamOptions } from "./upstream.ts";

export interface ModelProxyOptions extends ListenOptions, OversightOptions, UpstreamOptions {
  /** How often the model may try again after all of its calls were refused. */
  retries?: number | undefined;
  maxSessions?: number | undefined;
  /** The memory for sessions, in bytes. The default is a share of what the process may use. */
  room?: number | undefined;
}

type Request = Context<{ Bindings: HttpBindings }>;

const targetOf = ({ req, env }: Request): Target => ({
  method: req.method,
  path: req.path + (/\?.*/.exec(req.url)?.[0] ?? ""),
  headers: env.incoming.headers,
});

function whereaboutsOf({ env: { incoming } }: Request): Whereabouts {
  const { authorization, "x-api-key": key, "api-key": azureKey, ...headers } = incoming.headers;
  const { "x-harde-session": id, "x-harde-context": json } = headers;
  const context: Wire = json && parseOrKeep(String(json));
  if (json && !isFields(context)) throw refusal(400, "bad-request", "X-Harde-Context must be a JSON object");
  // One client must not reach another's session by naming it, in memory or in a store.
  const scope = digest(authorization, key, azureKey);
  return {
    scope,
    context: (context || undefined) as Whereabouts["context"],
    id: id ? `${id}.${scope.slice(0, 12)}` : undefined,
  };
}

/** Serves the model APIs with the guard in between. Closing the server leaves the guard open. */
export async function serveModelProxy(guard: Guard, options: ModelProxyOptions): Promise<Server> {
  const { retries = 2, warn = () => {} } = options;
  const server = connect(options);
  const oversight = oversee(guard, options);
  const threads = new Threads(oversight.guard, options.maxSessions, options.room);
  const references = callReferences();
  const warnHosted = hostedWarner(warn);

  async function guarded(dialect: Dialect, request: Request): Promise<Response> {
    const body: Wire = await jsonBody(request);
    const flaw = isFields(body) ? dialect.unsupported(body) : "the body must be a JSON object";
    if (flaw) throw refusal(400, "bad-request", flaw);
    const { outgoing, incoming } = request.env;
    const left = clientLeft(outgoing);
    const target = { ...targetOf(request), headers: plainHeaders(incoming.headers) };
    const where = whereaboutsOf(request);
    if (dialect.stored) references.expand(where.scope, body);
    const conversation = dialect.read(body);
    warnHosted(conversation.hosted);
    const after = dialect.stored?.after(body);
    const model = upstreamModel(dialect === compact ? responses : dialect, body, target, server.forward);
    const { thread, end } = await threads.begin(conversation, { ...where, after, model });
    if (thread.session.prompt) dialect.instruct(body, thread.session.prompt);
    if (after) dialect.stored?.pay(body, thread.owed.get(after) ?? []);

    function onSettled({ reply, owed }: Settled) {
      if (dialect.stored) references.keep(where.scope, reply);
      if (owed.length > 0) thread.owed.set(reply.id, owed);
      end(dialect.readReply(reply), dialect.stored?.idsOf(reply));
    }
    const settleAsk: Settle = (...held) => oversight.approvals.settle(...held, left);
    const upstream = server.forward(target, left);
    const delivery = { dialect, thread, body, retries, upstream, outgoing, onSettled, settleAsk, warn };
    try {
      await (body.stream ? deliverStream(delivery) : deliverWhole(delivery));
    } catch (error) {
      if (!(error instanceof Declined)) throw error;
      await passOn(error.response, outgoing);
    }
    return RESPONSE_ALREADY_SENT;
  }

  const app = oversight
    .app(() => threads.size)
    .all("*", async (request: Context) => {
      const { method, path } = request.req;
      const route = routeOf(method, path);
      if (!route) throw refusal(404, "not-guarded", `${method} ${path} is not guarded, so harde does not pass it on`);
      if (route !== "pass") return guarded(route, request);
      const { outgoing } = request.env;
      const upstream = server.forward(targetOf(request), clientLeft(outgoing));
      await passOn(await upstream(await sentBody(request)), outgoing);
      return RESPONSE_ALREADY_SENT;
    });

  const listening = await listen(app, options);
  return {
    url: listening.url,
    async close() {
      oversight.approvals.close();
      await listening.close();
      server.close();
    },
  };
}
