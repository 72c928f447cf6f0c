import { randomUUID } from "node:crypto";
import type { SessionRequests } from "../../generated/session-api.ts";
import type { Session } from "../../guard/types.ts";
import type { Settle } from "../conversation/thread.ts";

export type Bodies = Required<SessionRequests>;
export type OperationName = Exclude<keyof Bodies, "open">;

export interface Operation<Body> {
  summary: string;
  /** The answer's definition in the schema. */
  gives: string;
  run(session: Session, body: Body, settle: Settle): Promise<object>;
}

export const opened = (id: string, { prompt, tools }: Session) => ({ id, prompt, tools });

/** What can be posted to a session. The routes and the OpenAPI file are both made from this table. */
export const OPERATIONS: { [Name in OperationName]: Operation<Bodies[Name]> } = {
  user: {
    summary: "Record what the user said",
    gives: "Empty",
    run: (session, { text }) => session.user(text).then(() => ({})),
  },
  input: {
    summary: "Admit untrusted text that is neither the user's nor a tool's",
    gives: "TextOutcome",
    run: (session, { text, source }) => session.input(text, { source }),
  },
  tools: {
    summary: "Declare tools that appeared or changed, and get them back cleaned",
    gives: "Tools",
    run: async (session, { tools }) => ({ tools: await session.declare(tools) }),
  },
  "before-call": {
    summary: "Judge a call before it runs",
    gives: "CallOutcome",
    async run(session, call, settle) {
      const outcome = await session.beforeCall(call);
      return outcome.verdict === "ask" ? settle(session, call, outcome) : outcome;
    },
  },
  "after-call": {
    summary: "Clean a call's result before the model reads it",
    gives: "TextOutcome",
    run: (session, { result, ...call }) => session.afterCall(call, result),
  },
  resolve: {
    summary: "Settle an ask with a person's answer",
    gives: "CallOutcome",
    run: (session, { id, approved }) => session.resolve(id, approved),
  },
  answer: {
    summary: "Clean the final answer before the user reads it",
    gives: "TextOutcome",
    run: (session, { text }) => session.review(text),
  },
  children: {
    summary: "Open a subagent's session, which later requests name with ?agent=ID",
    gives: "Opened",
    run: async (session, { id = randomUUID(), ...options }) => opened(id, await session.child({ id, ...options })),
  },
};
