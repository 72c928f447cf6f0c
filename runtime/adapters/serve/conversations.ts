/** Follows whole histories for framework adapters in other languages, with the code that the adapters here use. */
import { randomUUID } from "node:crypto";
import { LRUCache } from "lru-cache";
import { HardeError } from "../../errors.ts";
import type { ConversationRequests, HistoryCall, HistoryEvent } from "../../generated/conversation-api.ts";
import type { CallOutcome, Guard, ProposedCall, Tool } from "../../guard/types.ts";
import { sessionRoom } from "../../history/size.ts";
import { stringifyJson } from "../../json.ts";
import { keyOf } from "../conversation/keys.ts";
import type { Settle } from "../conversation/thread.ts";
import { Threads, type Turn } from "../conversation/threads.ts";
import { argumentsOf, called, callsIn, listOf, returned, said, textsOf, userTurn } from "../messages/parts.ts";
import type { Event } from "../messages/types.ts";

export type ConversationBodies = Required<ConversationRequests>;

/** What the OpenAPI file says of each route. */
export const CONVERSATION_ROUTES = {
  begin: { path: "", summary: "Follow and clean a whole history before the model reads it", gives: "Begun" },
  reply: { path: "/{id}/reply", summary: "Clean the model's reply in a turn, and judge its calls", gives: "Reviewed" },
  judge: {
    path: "/{id}/judge",
    summary: "Get the verdict on a turn's call as it is about to run",
    gives: "CallOutcome",
  },
  settle: { path: "/{id}/resolve", summary: "Settle a turn's ask with a person's answer", gives: "CallOutcome" },
};

interface OpenTurn {
  thread: Turn["thread"];
  /** Dropped once it has been called, since it holds the whole history. */
  end?: Turn["end"] | undefined;
  tools: Set<string>;
  calls: { call: ProposedCall; outcome: CallOutcome }[];
}

const callOf = (call: HistoryCall): ProposedCall => ({ ...call, args: argumentsOf(call.args) });
const isSame = (a: ProposedCall, b: ProposedCall) => a.id === b.id && keyOf(a) === keyOf(b);

function readEvent(event: HistoryEvent): Event[] {
  const { type, content, call, id } = event;
  if (type === "user") return userTurn(event, "content");
  if (type === "call" && call) return [called(callOf(call))];
  if (type === "result" && id !== undefined) return returned(id, event, "content");
  if (type === "call" || type === "result")
    throw new HardeError({ code: "bad-request", message: 'a call needs "call", and a result needs "id"' });
  // Reasoning is signed by its provider, and is not what the user is shown.
  if (type === "assistant" && Array.isArray(content))
    return said(
      type,
      [...content.keys()].flatMap((at) => wordsAt(content, at)),
    );
  return said(type, textsOf(event, "content"));
}

function wordsAt(parts: unknown[], at: number) {
  const [part] = listOf([parts[at]]);
  return typeof part === "string" || /^(?:output_)?text$/.test(part?.type) ? textsOf(parts, `${at}`) : [];
}

/** The events are cleaned in place, and `changed` then gives each content that is no longer as it was sent. */
function read(sent: HistoryEvent[]) {
  const before = sent.map(({ content = null }) => stringifyJson(content));
  const changed = () =>
    Object.fromEntries(
      sent.flatMap(({ content = null }, at) => (stringifyJson(content) === before[at] ? [] : [[at, content]])),
    );
  return { events: sent.flatMap(readEvent), changed };
}

export class Conversations {
  readonly #threads: Threads;
  readonly #turns: LRUCache<string, OpenTurn>;
  /** A turn keeps its thread in memory. Each is charged only for what it added, since a thread has many. */
  readonly #charged = new WeakMap<Turn["thread"], number>();

  constructor(guard: Guard, max = 1000, room = sessionRoom()) {
    this.#threads = new Threads(guard, max, room);
    this.#turns = new LRUCache({ max, maxSize: room });
  }

  get size(): number {
    return this.#threads.size;
  }

  async begin({ events: sent, tools = [], parent, resume, ...where }: ConversationBodies["begin"]) {
    const { events, changed } = read(sent);
    const cleanedTools: Record<number, Tool> = {};
    const replaceTool = (index: number, tool: Tool) => Object.assign(cleanedTools, { [index]: tool });
    const { thread, end } = await this.#threads.begin(
      { events, tools, replaceTool },
      { ...where, parent: parent === undefined ? undefined : this.#turn(parent).thread },
    );
    if (resume) end();
    const turn = randomUUID();
    const size = Math.min(Math.max(1, thread.bytes - (this.#charged.get(thread) ?? 0)), this.#turns.maxSize);
    this.#charged.set(thread, thread.bytes);
    const names = new Set(tools.map(({ name }) => name));
    this.#turns.set(turn, { thread, end: resume ? undefined : end, tools: names, calls: [] }, { size });
    return { turn, prompt: thread.session.prompt, changes: { contents: changed(), tools: cleanedTools } };
  }

  async reply(id: string, { events: sent, id: replyId }: ConversationBodies["reply"], settle: Settle) {
    const turn = this.#turn(id);
    const { events, changed } = read(sent);
    await turn.thread.review(events);
    // The others, such as a handoff or a structured answer, run no tool.
    const calls = callsIn(events).filter(({ name }) => turn.tools.has(name));
    const outcomes = await turn.thread.judgeAll(calls, settle);
    turn.calls = calls.map((call, index) => ({ call, outcome: outcomes[index] as CallOutcome }));
    turn.end?.(events, [replyId]);
    turn.end = undefined;
    if (calls.length === 0) this.#turns.delete(id);
    return { changes: { contents: changed(), tools: {} }, calls: turn.calls };
  }

  /** Of identical calls the strictest verdict stands. Arguments that were edited since the reply are judged anew. */
  async judge(id: string, body: ConversationBodies["judge"]): Promise<CallOutcome> {
    const [turn, call] = [this.#turn(id), callOf(body.call)];
    const outcomes = turn.calls.filter((judged) => isSame(judged.call, call)).map(({ outcome }) => outcome);
    const having = (wanted: string) => outcomes.find(({ verdict }) => verdict === wanted);
    return having("block") ?? having("ask") ?? having("allow") ?? turn.thread.judge(call);
  }

  settle(id: string, { call, approved }: ConversationBodies["settle"]): Promise<CallOutcome> {
    return this.#turn(id).thread.judge(callOf(call), approved);
  }

  #turn(id: string): OpenTurn {
    const turn = this.#turns.get(id);
    if (turn) return turn;
    throw new HardeError({ code: "unknown-turn", message: "there is no such turn", fix: "Send the history again." });
  }
}
