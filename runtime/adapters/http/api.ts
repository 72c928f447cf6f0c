import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { type Context, Hono } from "hono";
import { validate } from "../../files/validate.ts";
import { format } from "../../generated/session-api.ts";
import type { Guard, Outcome, Session, SessionStore } from "../../guard/types.ts";
import { createMetrics } from "./metrics.ts";
import { openApi } from "./openapi.ts";
import { type Bodies, OPERATIONS, type OperationName, opened } from "./operations.ts";
import { jsonAnswer, jsonBody, type ListenOptions, listen, refusal, type Server } from "./server.ts";
import { sessionTable } from "./sessions.ts";

export interface ServeOptions extends ListenOptions {
  maxSessions?: number | undefined;
  /** The guard's store. With it, a session that has left memory goes on at its next request. */
  store?: SessionStore | undefined;
  onOutcome?: ((session: string, outcome: Outcome) => void) | undefined;
}

async function bodyOf<Name extends keyof Bodies>(name: Name, context: Context): Promise<Bodies[Name]> {
  const body = await jsonBody(context);
  const flaws = validate(format, { [name]: body }).slice(0, 10);
  if (flaws.length === 0) return body as Bodies[Name];
  throw refusal(400, "bad-request", flaws.map(({ message, fix }) => (fix ? `${message}. ${fix}` : message)).join("\n"));
}

/** Serves the session API, by default on a free loopback port. Closing the server leaves the guard open. */
export async function serveGuard(guard: Guard, options: ServeOptions = {}): Promise<Server> {
  const sessions = sessionTable<Session>({ max: options.maxSessions });
  const metrics = createMetrics();
  const openedWith = new WeakMap<Session, Bodies["open"]>();

  // An unknown id never starts afresh: an empty session would have forgotten what the agent has read.
  async function withSession<R>(id: string, work: (session: Session) => Promise<R>): Promise<R> {
    const known = sessions.has(id) || (options.store && (await options.store.load(id)).length > 0);
    if (!known) throw refusal(404, "unknown-session", "there is no such session: it was closed or never opened");
    return sessions.use(id, () => guard.session({ id }), work);
  }

  async function open({ id = randomUUID(), tools, ...terms }: Bodies["open"]) {
    const start = async () => {
      const session = await guard.session({ id, tools, ...terms });
      openedWith.set(session, terms);
      return session;
    };
    const held = sessions.has(id);
    const answer = await sessions.use(id, start, async (session) => {
      const before = openedWith.get(session);
      if (!isDeepStrictEqual({ ...before, ...terms }, { ...before })) return undefined;
      if (held && tools) await session.declare(tools);
      return opened(id, session);
    });
    if (answer) return answer;
    // Going on under the old context would judge calls by a role or a customer that no longer holds.
    if (!options.store)
      throw refusal(
        409,
        "session-differs",
        "this session is open with another system prompt or context: use a new id, or --store",
      );
    await sessions.drop(id);
    return sessions.use(id, start, async (session) => opened(id, session));
  }

  async function perform<Name extends OperationName>(name: Name, id: string, context: Context) {
    const body = await bodyOf(name, context);
    const start = performance.now();
    const result = await withSession(id, async (session) => {
      for (const agent of context.req.queries("agent") ?? []) session = await session.child({ id: agent });
      return OPERATIONS[name].run(session, body);
    });
    metrics.timed(name, (performance.now() - start) / 1000);
    if ("decisions" in result) {
      metrics.judged(result as Outcome);
      options.onOutcome?.(id, result as Outcome);
    }
    return result;
  }

  const app = new Hono()
    .use(async (context, next) => {
      await next();
      if (context.error) metrics.failed(context.res.status);
    })
    .get("/openapi.json", (c) => c.json(openApi()))
    .get("/metrics", (c) => c.text(metrics.text(guard.harness, sessions.size)))
    .post("/v1/sessions", async (c) => c.json(await open(await bodyOf("open", c))))
    .get("/v1/sessions/:id", async (c) => c.json<object>(await withSession(c.req.param("id"), (s) => s.save())))
    .delete("/v1/sessions/:id", (c) => sessions.drop(c.req.param("id")).then(() => c.json({})));
  for (const name of Object.keys(OPERATIONS) as OperationName[]) {
    app.post(`/v1/sessions/:id/${name}`, async (c) => jsonAnswer(c, await perform(name, c.req.param("id"), c)));
  }

  const server = await listen(app, options);
  return { url: server.url, close: () => server.close().then(sessions.close) };
}
