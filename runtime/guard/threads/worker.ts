/** A worker thread's program. It holds only copies, so losing it loses no session. The build embeds it as text. */
import { type MessagePort, parentPort } from "node:worker_threads";
import { createBirpc } from "birpc";
import { History, type PassageEntry } from "../../history/history.ts";
import type { Library } from "../../library/types.ts";
import type { ChatReply, ChatRequest, Model } from "../../model/types.ts";
import { analyse, type EventOf, type Kind } from "../analyses.ts";
import { makePlan, type Plan } from "../plan.ts";
import type { Entry, Passage } from "../types.ts";
import { type Parcel, unpack } from "./parcel.ts";

/** A passage comes without its text if that is the one which the worker analysed last. */
export type SentEntry =
  Entry | (Omit<PassageEntry, "passage"> & { passage: Omit<Passage, "text"> & { text: undefined } });

/** One analysis. A number names a copy that was sent before. */
export interface Job {
  kind: Kind;
  event: EventOf<Kind>;
  plan: number;
  history: number;
  /** The entries that the copy lacks. */
  entries: SentEntry[];
  model: Omit<Model, "chat"> | undefined;
  /** The overrides in force for this event's tool. */
  overrides: [skill: string, override: string][] | undefined;
}

/** What a worker asks of the thread that started it. */
export interface HostCalls {
  chat(history: number, request: ChatRequest): Promise<ChatReply>;
}

const plans = new Map<number, Plan>();
const histories = new Map<number, { history: History; latest: string | undefined }>();

const calls = {
  plan(key: number, parcel: Parcel<Library>, harness: string) {
    const library = unpack(parcel);
    plans.set(key, makePlan(library, { library, harness, model: "agent" }));
  },
  forget(key: number) {
    for (const copies of [plans, histories]) copies.delete(key);
  },
  run(parcel: Parcel<Job>) {
    const { kind, event, overrides, ...job } = unpack(parcel);
    const known = plans.get(job.plan);
    if (!known) throw new Error("the worker thread could not load the harness");
    const override = (skill: string) => overrides?.find(([name]) => name === skill)?.[1];
    const plan = overrides ? { ...known, options: { ...known.options, override } } : known;
    const model = job.model && { ...job.model, chat: (request: ChatRequest) => host.chat(job.history, request) };
    const { history = new History(), latest } = histories.get(job.history) ?? {};
    for (const entry of job.entries) {
      if (entry.type === "passage") entry.passage.text ??= latest;
      history.apply(entry as Entry);
    }
    histories.set(job.history, { history, latest: "text" in event ? event.text.text : undefined });
    return analyse(kind, { plan, history, model }, event);
  },
};

export type WorkerCalls = typeof calls;

const port = parentPort as MessagePort;
const host: HostCalls = createBirpc<HostCalls, WorkerCalls>(calls, {
  post: (message) => port.postMessage(message),
  on: (listener) => port.on("message", listener),
  timeout: -1,
});
