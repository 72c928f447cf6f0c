/** The session API's routes. */
import type { Context } from "hono";
import { validate } from "../../files/validate.ts";
import { format } from "../../generated/session-api.ts";
import type { Guard } from "../../guard/types.ts";
import type { Settle } from "../conversation/thread.ts";
import { clientLeft, jsonAnswer, jsonBody } from "../http/body.ts";
import { type OversightOptions, oversee } from "../http/oversight.ts";
import { refusal } from "../http/refusal.ts";
import { type ListenOptions, listen, type Server } from "../http/server.ts";
import { openApi } from "./openapi.ts";
import { type Bodies, OPERATIONS, type OperationName } from "./operations.ts";
import { Sessions, type SessionsOptions } from "./sessions.ts";

export interface ServeOptions extends ListenOptions, OversightOptions, SessionsOptions {
  /** Never optional: without one, any tool of the agent's could speak as the user. */
  token: string;
}

async function bodyOf<Name extends keyof Bodies>(name: Name, context: Context): Promise<Bodies[Name]> {
  const body = await jsonBody(context);
  const flaws = validate(format, { [name]: body }).slice(0, 10);
  if (flaws.length === 0) return body as Bodies[Name];
  throw refusal(400, "bad-request", flaws.map(({ message, fix }) => (fix ? `${message}. ${fix}` : message)).join("\n"));
}

/** Serves the session API, by default on a free loopback port. Closing the server leaves the guard open. */
export async function serveGuard(guard: Guard, options: ServeOptions): Promise<Server> {
  const oversight = oversee(guard, options);
  const sessions = new Sessions(oversight.guard, options);

  async function perform<Name extends OperationName>(name: Name, id: string, context: Context) {
    const body = await bodyOf(name, context);
    const settle: Settle = (...held) => oversight.approvals.settle(...held, clientLeft(context.env.outgoing));
    return sessions.use(id, context.req.queries("agent") ?? [], (session) =>
      OPERATIONS[name].run(session, body, settle),
    );
  }

  const app = oversight
    .app(() => sessions.size)
    .get("/openapi.json", (c) => c.json(openApi()))
    .post("/v1/sessions", async (c) => jsonAnswer(c, await sessions.open(await bodyOf("open", c))))
    .get("/v1/sessions/:id", async (c) => c.json<object>(await sessions.use(c.req.param("id"), [], (s) => s.save())))
    .delete("/v1/sessions/:id", (c) => sessions.drop(c.req.param("id")).then(() => c.json({})));
  for (const name of Object.keys(OPERATIONS) as OperationName[]) {
    app.post(`/v1/sessions/:id/${name}`, async (c) => jsonAnswer(c, await perform(name, c.req.param("id"), c)));
  }

  const server = await listen(app, options);
  return {
    url: server.url,
    async close() {
      oversight.approvals.close();
      await server.close();
      await sessions.close();
    },
  };
}
