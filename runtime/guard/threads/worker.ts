/** A worker thread's program. It holds only copies, so losing it loses no session. The build embeds it as text. */
import { type MessagePort, parentPort } from "node:worker_threads";
import { createBirpc } from "birpc";
import { History } from "../../history/history.ts";
import type { Library } from "../../library/types.ts";
import type { ChatReply, ChatRequest, Model } from "../../model/types.ts";
import { analyse, type EventOf, type Kind } from "../analyses.ts";
import { makePlan, type Plan } from "../plan.ts";
import type { Entry } from "../types.ts";

/** One analysis. A number names a copy that was sent before. */
export interface Job {
  kind: Kind;
  event: EventOf<Kind>;
  plan: number;
  history: number;
  /** The entries that the copy lacks. */
  entries: Entry[];
  model: Omit<Model, "chat"> | undefined;
  /** By skill: the override in force for this event's tool. */
  overrides: Map<string, string | undefined>;
}

/** What a worker asks of the thread that started it. */
export interface HostCalls {
  chat(history: number, request: ChatRequest): Promise<ChatReply>;
}

const plans = new Map<number, Plan>();
const histories = new Map<number, History>();
/** By history: the first parts of a text whose end comes with the next message. */
const starts = new Map<number, string[]>();

function complete(key: number, holder: { text: string }): void {
  if (starts.has(key)) holder.text = [...(starts.get(key) ?? []), holder.text].join("");
  starts.delete(key);
}

function extend(key: number, entries: Entry[]): History {
  const history = histories.get(key) ?? new History();
  histories.set(key, history);
  for (const entry of entries) history.apply(entry);
  return history;
}

const calls = {
  ping() {},
  plan: (key: number, library: Library, harness: string) =>
    void plans.set(key, makePlan(library, { library, harness, model: "agent" })),
  ahead: (key: number, part: string) => void starts.set(key, [...(starts.get(key) ?? []), part]),
  extend(key: number, entries: Entry[]) {
    const last = entries.at(-1);
    if (last?.type === "passage") complete(key, last.passage);
    extend(key, entries);
  },
  forget(key: number) {
    for (const copies of [plans, histories, starts]) copies.delete(key);
  },
  run({ kind, event, overrides, ...job }: Job) {
    const known = plans.get(job.plan);
    if (!known) throw new Error("the worker thread could not load the harness");
    if ("text" in event) complete(job.history, event.text);
    const plan = { ...known, options: { ...known.options, override: (skill: string) => overrides.get(skill) } };
    const model = job.model && { ...job.model, chat: (request: ChatRequest) => host.chat(job.history, request) };
    return analyse(kind, { plan, history: extend(job.history, job.entries), model }, event);
  },
};

export type WorkerCalls = typeof calls;

const port = parentPort as MessagePort;
const host: HostCalls = createBirpc<HostCalls, WorkerCalls>(calls, {
  post: (message) => port.postMessage(message),
  on: (listener) => port.on("message", listener),
  timeout: -1,
});
