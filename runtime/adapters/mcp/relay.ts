import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { messageOf } from "../../errors.ts";
import type { CallOutcome, ProposedCall, Session } from "../../guard/types.ts";
import { refusalLine } from "../notice.ts";
import { approvals } from "./approval.ts";
import { toolError } from "./content.ts";
import {
  CODES,
  type Connect,
  failure,
  field,
  type Id,
  isRequest,
  type Message,
  type Peer,
  type Request,
  success,
} from "./protocol.ts";
import { screen } from "./screen.ts";

export interface RelayOptions {
  session: Session;
  connect: Connect;
  client: Pick<Peer, "send">;
  /** Gets one line for each refusal. */
  report(notice: string): void;
}

export interface Relay {
  fromClient(message: Message): void;
  /** Resolves when no request is waiting for its answer. */
  settled(): Promise<unknown>;
  /** Resolves, with the reason, when the server has gone. */
  gone: Promise<string>;
  close(): Promise<void>;
}

interface Pending {
  request: Request;
  /** Set once the server has been sent the request, and so may answer it. */
  sent?: { call: ProposedCall | undefined };
  over: AbortController;
}

/** Reading a resource reaches the same files and hosts as a tool does, so it is judged as a call too. */
function callOf({ method, params = {} }: Message): ProposedCall | undefined {
  if (method === "tools/call") return { id: randomUUID(), name: String(params.name), args: params.arguments ?? {} };
  if (method === "resources/read") return { id: randomUUID(), name: "read_resource", args: { uri: params.uri } };
  return undefined;
}

/** A model reads a tool's error and can go on. A request for a task or a resource has no such form. */
const refusalOf = ({ id, method, params }: Request, { feedback = "" }: CallOutcome): Message =>
  method === "tools/call" && !params?.task ? success(id, toolError(feedback)) : failure(id, feedback, CODES.invalid);

/** Passes one client's messages to its server and back, judging calls on the way in and cleaning text on the way out. */
export async function openRelay({ session, connect, client, report }: RelayOptions): Promise<Relay> {
  const pending = new Map<unknown, Pending>();
  // A client that has left reads nothing more; its transport ends the session.
  const toClient: Peer["send"] = (message, about) => client.send(message, about).catch(() => {});
  const [cleaner, person] = [screen(session), approvals(toClient)];
  let outgoing: Promise<unknown> = Promise.resolve();

  async function finish(id: unknown, response?: Message): Promise<void> {
    const waiting = pending.get(id);
    pending.delete(id);
    if (waiting && response) await toClient(response);
    waiting?.over.abort(null);
  }

  async function judge(call: ProposedCall, { request, over }: Pending): Promise<CallOutcome> {
    const outcome = await session.beforeCall(call);
    const settled =
      outcome.verdict === "ask"
        ? await session.resolve(call.id, await person.ask(call, outcome, request.id, over.signal))
        : outcome;
    if (settled.verdict !== "allow") report(refusalLine(call, outcome));
    return settled;
  }

  async function forward(request: Request): Promise<void> {
    // The first request's answer would be cleaned as if it were the second's.
    if (pending.has(request.id)) return toClient(failure(request.id, "this id is in use", CODES.invalid));
    const waiting: Pending = { request, over: new AbortController() };
    pending.set(request.id, waiting);
    if (request.method === "initialize") person.greeted(request);
    const call = callOf(request);
    const outcome = call && (await judge(call, waiting));
    if (pending.get(request.id) !== waiting) return;
    if (outcome && outcome.verdict !== "allow") return finish(request.id, refusalOf(request, outcome));
    waiting.sent = { call };
    await server.send(request);
  }

  /** A server says which request a notification belongs to only for progress. The newest is the best guess otherwise. */
  function ownerOf({ id, params }: Message): Id | undefined {
    const requests = [...pending.values()].map(({ request }) => request);
    if (id !== undefined) return requests.at(-1)?.id;
    const token = params?.progressToken;
    return requests.find((request) => token !== undefined && field(request.params, "_meta", "progressToken") === token)
      ?.id;
  }

  async function deliver(message: Message): Promise<void> {
    if (message.method !== undefined) return toClient(await cleaner.initiative(message), ownerOf(message));
    // An answer to nothing is dropped: a lenient client might match "1" to its request 1, unjudged.
    const { request, sent } = pending.get(message.id) ?? {};
    if (request && sent) await finish(request.id, await cleaner.response(message, request, sent.call));
  }

  async function withhold({ id, method }: Message, error: unknown): Promise<void> {
    if (id === undefined) return;
    const refusal = failure(id, `harde withheld this message: ${messageOf(error)}`);
    await (method === undefined ? finish(id, refusal) : server.send(refusal).catch(() => {}));
  }

  async function failAll(reason: string): Promise<string> {
    await outgoing;
    for (const { request } of pending.values()) await finish(request.id, failure(request.id, reason));
    return reason;
  }

  let lose = (_reason: string) => {};
  const gone = new Promise<string>((resolve) => (lose = resolve)).then(failAll);
  const server = await connect({
    message(message) {
      outgoing = outgoing.then(() => deliver(message)).catch((error) => withhold(message, error));
    },
    closed: (reason) => lose(`the MCP server has gone: ${reason}`),
  });

  return {
    gone,
    fromClient(message) {
      if (isRequest(message)) {
        return void forward(message).catch((error) => finish(message.id, failure(message.id, messageOf(error))));
      }
      // A call without an id could not be refused, yet a lenient server might run it.
      if (person.took(message) || callOf(message)) return;
      if (message.method === "notifications/cancelled") void finish(message.params?.requestId);
      server.send(message).catch(() => {});
    },
    settled: () => Promise.all([...pending.values()].map(({ over }) => once(over.signal, "abort"))),
    async close() {
      await server.close();
      await failAll("the proxy is closing");
      await session.close();
    },
  };
}
