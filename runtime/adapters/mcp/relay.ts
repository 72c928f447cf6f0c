import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { messageOf } from "../../errors.ts";
import type { CallOutcome, ProposedCall, Session } from "../../guard/types.ts";
import type { ApprovalQueue } from "../approvals/queue.ts";
import { refusalLine } from "../notice.ts";
import { approvals, showsForms } from "./approval.ts";
import { toolError } from "./content.ts";
import {
  CODES,
  type Connect,
  completed,
  failure,
  field,
  type Id,
  isInterim,
  isRequest,
  isStateless,
  keyOf,
  type Message,
  metaOf,
  type Peer,
  type Request,
} from "./protocol.ts";
import { type Resumed, roundTrips } from "./round-trips.ts";
import { screen } from "./screen.ts";

export interface RelayOptions {
  session: Session;
  connect: Connect;
  client: Pick<Peer, "send">;
  /** Where a held call waits for an approver. Without it the client's user is asked. */
  approvers?: ApprovalQueue | undefined;
  /** Gets one line for each refusal. */
  report(notice: string): void;
}

export interface Relay {
  fromClient(message: Message): void;
  /** Resolves when no request but a subscription is waiting for its answer. */
  settled(): Promise<unknown>;
  /** Resolves, with the reason, when the server has gone. */
  gone: Promise<string>;
  /** It leaves the session open. */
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
const refusalOf = (request: Request, { feedback = "" }: CallOutcome): Message =>
  request.method === "tools/call" && !request.params?.task
    ? completed(request, toolError(feedback))
    : failure(request.id, feedback, CODES.invalid);

/**
 * The request that a server's own message belongs to. Only progress and subscriptions say so. Otherwise a request goes
 * with the newest, and a log line with the one request that wants logs.
 */
function ownerOf(message: Message, requests: Request[]): Id | undefined {
  const { id, method, params } = message;
  if (id !== undefined) return requests.at(-1)?.id;
  const [subscription, token] = [metaOf(message, "subscriptionId"), params?.progressToken];
  const owners = requests.filter((request) => {
    if (subscription !== undefined) return keyOf(request.id) === keyOf(subscription);
    if (token !== undefined) return keyOf(field(request.params, "_meta", "progressToken")) === keyOf(token);
    return method === "notifications/message" && metaOf(request, "logLevel") !== undefined;
  });
  return owners.length === 1 ? owners[0]?.id : undefined;
}

/** Passes one client's messages to its server and back, judging calls on the way in and cleaning text on the way out. */
export async function openRelay({ session, connect, client, approvers, report }: RelayOptions): Promise<Relay> {
  const pending = new Map<string, Pending>();
  // A client that has left reads nothing more; its transport ends the session.
  const toClient: Peer["send"] = (message, about) => client.send(message, about).catch(() => {});
  const [cleaner, person, trips] = [screen(session), approvals(toClient), roundTrips()];
  let outgoing: Promise<unknown> = Promise.resolve();

  async function finish(id: unknown, response?: Message): Promise<void> {
    const waiting = pending.get(keyOf(id));
    pending.delete(keyOf(id));
    if (waiting && response) await toClient(response);
    waiting?.over.abort(null);
  }

  /** Gives what the client is told instead, unless the call may go on. */
  async function judge(
    call: ProposedCall,
    { request, over }: Pending,
    earlier: Resumed["earlier"],
  ): Promise<Message | undefined> {
    if (earlier && earlier.approved === undefined) return undefined;
    let outcome = await (earlier ? session.resolve(call.id, earlier.approved === true) : session.beforeCall(call));
    const wasAsked = earlier !== undefined || outcome.verdict === "ask";
    if (outcome.verdict === "ask" && approvers) {
      outcome = await approvers.settle(session, call, outcome, over.signal);
    } else if (outcome.verdict === "ask") {
      if (showsForms(metaOf(request, "clientCapabilities"))) return trips.ask(request, call, outcome);
      const approved = !isStateless(request) && (await person.ask(call, outcome, request.id, over.signal));
      outcome = await session.resolve(call.id, approved);
    }
    if (outcome.verdict === "allow") return undefined;
    report(refusalLine(call, wasAsked ? { ...outcome, verdict: "ask" } : outcome));
    return refusalOf(request, outcome);
  }

  async function forward(given: Request): Promise<void> {
    const key = keyOf(given.id);
    // The first request's answer would be cleaned as if it were the second's.
    if (pending.has(key)) return toClient(failure(given.id, "this id is in use", CODES.invalid));
    const proposed = callOf(given);
    const { request, earlier }: Resumed = proposed ? trips.resume(given, proposed) : { request: given };
    const waiting: Pending = { request, over: new AbortController() };
    pending.set(key, waiting);
    if (request.method === "initialize") person.greeted(request);
    const call = earlier?.call ?? proposed;
    const instead = call && (await judge(call, waiting, earlier));
    if (pending.get(key) !== waiting) return;
    if (instead) return finish(request.id, instead);
    waiting.sent = { call };
    await server.send(request);
  }

  async function deliver(message: Message): Promise<void> {
    if (message.method !== undefined) {
      const requests = [...pending.values()].map(({ request }) => request);
      return toClient(await cleaner.initiative(message), ownerOf(message, requests));
    }
    // An answer to nothing is dropped: a lenient client might match "1" to its request 1, unjudged.
    const { request, sent } = pending.get(keyOf(message.id)) ?? {};
    if (!request || !sent) return;
    const response = await cleaner.response(message, request, sent.call);
    await finish(request.id, sent.call && isInterim(response) ? trips.interim(response, sent.call) : response);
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
    settled() {
      const awaited = [...pending.values()].filter(({ request }) => request.method !== "subscriptions/listen");
      return Promise.all(awaited.map(({ over }) => once(over.signal, "abort")));
    },
    async close() {
      await server.close();
      await failAll("the proxy is closing");
    },
  };
}
