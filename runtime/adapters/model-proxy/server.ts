import type { HttpBindings } from "@hono/node-server";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import { type Context, Hono } from "hono";
import { isFields } from "../../fields.ts";
import type { Guard } from "../../guard/types.ts";
import { hostedWarner } from "../conversation/hosted.ts";
import { digest } from "../conversation/thread.ts";
import { Threads, type Whereabouts } from "../conversation/threads.ts";
import { jsonBody, type ListenOptions, listen, refusal, type Server } from "../http/server.ts";
import { parseOrKeep } from "../messages/parts.ts";
import type { Wire } from "../messages/types.ts";
import { anthropic } from "./anthropic.ts";
import type { Settled } from "./attempts.ts";
import { chat } from "./chat.ts";
import { Declined, deliverStream, deliverWhole, passOn } from "./deliver.ts";
import type { Dialect } from "./dialect.ts";
import { callReferences } from "./references.ts";
import { responses } from "./responses.ts";
import { connect, type UpstreamOptions } from "./upstream.ts";

export interface ModelProxyOptions extends ListenOptions, UpstreamOptions {
  /** How often the model may try again after all of its calls were refused. */
  retries?: number | undefined;
  maxSessions?: number | undefined;
  warn?: ((text: string) => void) | undefined;
}

type Request = Context<{ Bindings: HttpBindings }>;

/** Endpoints whose answers hold no tool call. Any other could be a way around the guard. */
const HARMLESS =
  /^(?:\/v1)?\/(?:embeddings|moderations|files(?:\/[\w-]+(?:\/content)?)?|audio\/\w+|images\/\w+|messages\/count_tokens|responses\/input_tokens)$/;
/** Only to be read: some servers generate on a POST to `models/NAME:generateContent`. */
const MODELS = /^(?:\/v1)?\/models(?:\/[^%]+)?$/;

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
  const threads = new Threads(guard, options.maxSessions);
  const references = callReferences();
  const warnHosted = hostedWarner(warn);
  const forward = ({ env, req }: Request) =>
    server.forward(env.incoming, env.outgoing, req.path + (/\?.*/.exec(req.url)?.[0] ?? ""));

  async function guarded(dialect: Dialect, request: Request): Promise<Response> {
    const body: Wire = await jsonBody(request);
    const flaw = isFields(body) ? dialect.unsupported(body) : "the body must be a JSON object";
    if (flaw) throw refusal(400, "bad-request", flaw);
    const where = whereaboutsOf(request);
    if (dialect.stored) references.expand(where.scope, body);
    const conversation = dialect.read(body);
    warnHosted(conversation.hosted);
    const after = dialect.stored?.after(body);
    const { thread, end } = await threads.begin(conversation, { ...where, after });
    if (thread.session.prompt) dialect.instruct(body, thread.session.prompt);
    if (after) dialect.stored?.pay(body, thread.owed.get(after) ?? []);

    function onSettled({ reply, owed }: Settled) {
      if (dialect.stored) references.keep(where.scope, reply);
      if (owed.length > 0) thread.owed.set(reply.id, owed);
      end(dialect.readReply(reply), dialect.stored && reply.id);
    }
    const { outgoing } = request.env;
    const delivery = { dialect, thread, body, retries, upstream: forward(request), outgoing, onSettled, warn };
    try {
      await (body.stream ? deliverStream(delivery) : deliverWhole(delivery));
    } catch (error) {
      if (!(error instanceof Declined)) throw error;
      await passOn(error.response, outgoing);
    }
    return RESPONSE_ALREADY_SENT;
  }

  const app = new Hono<{ Bindings: HttpBindings }>();
  for (const dialect of [chat, responses, anthropic]) {
    app.on("POST", [dialect.path, `/v1${dialect.path}`], (request) => guarded(dialect, request));
  }
  app.all("*", async (request) => {
    const { method, path } = request.req;
    if (!HARMLESS.test(path) && !(method === "GET" && MODELS.test(path)))
      throw refusal(404, "not-guarded", `${method} ${path} is not guarded, so harde does not pass it on`);
    await passOn(await forward(request)(Buffer.from(await request.req.arrayBuffer())), request.env.outgoing);
    return RESPONSE_ALREADY_SENT;
  });

  const listening = await listen(new Hono().route("/", app), options);
  return { url: listening.url, close: () => listening.close().then(server.close) };
}
