/** The session API's routes. */
import type { Context } from "hono";
import type { Format } from "../../files/format.ts";
import { validate } from "../../files/validate.ts";
import { format as conversationFormat } from "../../generated/conversation-api.ts";
import { format } from "../../generated/session-api.ts";
import type { Guard } from "../../guard/types.ts";
import type { Settle } from "../conversation/thread.ts";
import { clientLeft, jsonAnswer, jsonBody } from "../http/body.ts";
import { type OversightOptions, oversee } from "../http/oversight.ts";
import { refusal } from "../http/refusal.ts";
import { type ListenOptions, listen, type Server } from "../http/server.ts";
import { type ConversationBodies, Conversations } from "./conversations.ts";
import { openApi } from "./openapi.ts";
import { type Bodies, OPERATIONS, type OperationName } from "./operations.ts";
import { Sessions, type SessionsOptions } from "./sessions.ts";

export interface ServeOptions extends ListenOptions, OversightOptions, SessionsOptions {
  /** Never optional: without one, any tool of the agent's could speak as the user. */
  token: string;
}

async function checkedBody<Body>(format: Format<unknown>, name: string, context: Context): Promise<Body> {
  const body = await jsonBody(context);
  const flaws = validate(format, { [name]: body }).slice(0, 10);
  if (flaws.length === 0) return body as Body;
  throw refusal(400, "bad-request", flaws.map(({ message, fix }) => (fix ? `${message}. ${fix}` : message)).join("\n"));
}

const bodyOf = <Name extends keyof Bodies>(name: Name, context: Context) =>
  checkedBody<Bodies[Name]>(format, name, context);
const historyOf = <Name extends keyof ConversationBodies>(name: Name, context: Context) =>
  checkedBody<ConversationBodies[Name]>(conversationFormat, name, context);

/** Serves the session API, by default on a free loopback port. Closing the server leaves the guard open. */
export async function serveGuard(guard: Guard, options: ServeOptions): Promise<Server> {
  const oversight = oversee(guard, options);
  const sessions = new Sessions(oversight.guard, options);
  const conversations = new Conversations(oversight.guard, options.maxSessions, options.room);
  const settleFor =
    (context: Context): Settle =>
    (...held) =>
      oversight.approvals.settle(...held, clientLeft(context.env.outgoing));

  async function perform<Name extends OperationName>(name: Name, id: string, context: Context) {
    const body = await bodyOf(name, context);
    return sessions.use(id, context.req.queries("agent") ?? [], (session) =>
      OPERATIONS[name].run(session, body, settleFor(context)),
    );
  }

  const app = oversight
    .app(() => sessions.size + conversations.size)
    .get("/openapi.json", (c) => c.json(openApi()))
    .post("/v1/sessions", async (c) => jsonAnswer(c, await sessions.open(await bodyOf("open", c))))
    .get("/v1/sessions/:id", async (c) => jsonAnswer(c, await sessions.use(c.req.param("id"), [], (s) => s.save())))
    .delete("/v1/sessions/:id", (c) => sessions.drop(c.req.param("id")).then(() => c.json({})))
    .post("/v1/conversations", async (c) => jsonAnswer(c, await conversations.begin(await historyOf("begin", c))))
    .post("/v1/conversations/:id/reply", async (c) =>
      jsonAnswer(c, await conversations.reply(c.req.param("id"), await historyOf("reply", c), settleFor(c))),
    )
    .post("/v1/conversations/:id/judge", async (c) =>
      jsonAnswer(c, await conversations.judge(c.req.param("id"), await historyOf("judge", c))),
    )
    .post("/v1/conversations/:id/resolve", async (c) =>
      jsonAnswer(c, await conversations.settle(c.req.param("id"), await historyOf("settle", c))),
    );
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
