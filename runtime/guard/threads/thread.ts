import { AsyncResource } from "node:async_hooks";
import { Worker } from "node:worker_threads";
import { createBirpc } from "birpc";
import { LRUCache } from "lru-cache";
import { HardeError, messageOf } from "../../errors.ts";
import type { History } from "../../history/history.ts";
import { OVERHEAD } from "../../history/size.ts";
import type { Model } from "../../model/types.ts";
import { type EventOf, type Kind, type ResultOf, type Subject, toolOf } from "../analyses.ts";
import type { Plan } from "../plan.ts";
import type { Entry } from "../types.ts";
import { pack } from "./parcel.ts";
import type { HostCalls, Job, SentEntry, WorkerCalls } from "./worker.ts";

/** A thread that has had no work for so long ends, and gives its memory back. */
const IDLE_MS = 10 * 60_000;
const PLANS_KEPT = 16;

/** How much of a history the worker has. */
interface Copy {
  key: number;
  entries: number;
  characters: number;
  /** The text that it analysed last, which the next entries need not bring again. */
  latest?: string | undefined;
}

let keys = 0;

/** Only one tool matters to an event, so the worker gets the answers and need not call back. */
function overridesFor({ steps, options: { override } }: Plan, event: EventOf<Kind>): Job["overrides"] {
  const tool = override && toolOf(event);
  if (!override || tool === undefined) return undefined;
  const skills = Object.values(steps).flatMap((some) => some.map(({ skill }) => skill.manifest.name));
  return skills.flatMap((skill) => {
    const name = override(skill, tool);
    return name === undefined ? [] : [[skill, name]];
  });
}

const withoutText = (entry: Entry, text: string | undefined): SentEntry =>
  entry.type === "passage" && entry.passage.text === text
    ? { ...entry, passage: { ...entry.passage, text: undefined } }
    : entry;

/** One worker thread, with the account of which harnesses and histories it has copies of. */
export class Thread {
  /** The size of the sessions that it is working on, which bounds how long another would wait. */
  load = 0;
  readonly #worker: Worker;
  readonly #remote;
  readonly #idle: NodeJS.Timeout;
  readonly #onEnd: () => void;
  readonly #plans: LRUCache<Plan, { key: number; sent: Promise<void> }>;
  /** The copies that no job is using. */
  readonly #copies: LRUCache<number, Copy>;
  readonly #keys = new WeakMap<History, number>();
  readonly #ended = new FinalizationRegistry((key: number) => this.#drop(key));
  readonly #chats = new Map<number, Model["chat"]>();
  #failure: HardeError | undefined;

  /** It keeps copies of up to `room` characters in all, or else the latest alone. */
  constructor(program: string, room: number, onEnd: () => void) {
    const worker = new Worker(program, { eval: true, execArgv: [] });
    this.#worker = worker;
    this.#onEnd = onEnd;
    const chat: HostCalls["chat"] = (key, request) =>
      (this.#chats.get(key) as Model["chat"])(request).catch((error) => Promise.reject(new Error(messageOf(error))));
    this.#remote = createBirpc<WorkerCalls, HostCalls>(
      { chat },
      { post: (message) => worker.postMessage(message), on: (hear) => worker.on("message", hear), timeout: -1 },
    );
    for (const failure of ["error", "messageerror"]) worker.on(failure, (error) => this.end(messageOf(error)));
    worker.on("exit", () => this.end("it ended"));
    this.#idle = setTimeout(() => (this.load ? this.#idle.refresh() : this.end("it was idle")), IDLE_MS).unref();
    this.#plans = new LRUCache({ max: PLANS_KEPT, dispose: ({ key }) => this.#forget(key) });
    this.#copies = new LRUCache({
      maxSize: room,
      sizeCalculation: ({ characters, latest = "" }) => Math.min(characters + latest.length + OVERHEAD, room),
      dispose: ({ key }, _, reason) => reason === "evict" && this.#forget(key),
    });
  }

  /** The size of all the sessions that it works on or has copies of. */
  get weight(): number {
    return this.load + this.#copies.calculatedSize;
  }

  /** How many characters of this history it has. */
  holds(history: History): number {
    return this.#copies.peek(this.#keys.get(history) ?? 0)?.characters ?? 0;
  }

  /** Drops its copy of a session that has moved to another thread. */
  release(history: History): void {
    this.#drop(this.#keys.get(history) ?? 0);
  }

  /** A session runs one analysis at a time. */
  async run<K extends Kind>(kind: K, { plan, history, model }: Subject, event: EventOf<K>): Promise<ResultOf<K>> {
    const load = history.characters + event.size + OVERHEAD;
    const copy = this.#take(history);
    this.load += load;
    this.#worker.ref();
    // The model is called in the caller's context, which its SDK may use for tracing or credentials.
    if (model) this.#chats.set(copy.key, AsyncResource.bind(model.chat.bind(model)) as Model["chat"]);
    try {
      const job = await pack<Job>({
        kind,
        event,
        plan: await this.#keyOf(plan),
        history: copy.key,
        entries: history.entries.slice(copy.entries).map((entry) => withoutText(entry, copy.latest)),
        model: model && { name: model.name, contextTokens: model.contextTokens },
        overrides: overridesFor(plan, event),
      });
      const result = await this.#remote.run(job);
      this.#copies.set(copy.key, {
        key: copy.key,
        entries: history.entries.length,
        characters: history.characters,
        latest: "text" in event ? event.text.text : undefined,
      });
      return result as ResultOf<K>;
    } catch (error) {
      // What the copy holds is no longer known.
      this.#forget(copy.key);
      throw this.#failure ?? error;
    } finally {
      this.#chats.delete(copy.key);
      this.load -= load;
      if (this.load === 0) this.#worker.unref();
      this.#idle.refresh();
    }
  }

  /** Takes a copy out of the cache, so that no other session's job can push it out meanwhile. */
  #take(history: History): Copy {
    const known = this.#copies.get(this.#keys.get(history) ?? 0);
    if (known) {
      this.#copies.delete(known.key);
      return known;
    }
    const key = ++keys;
    this.#keys.set(history, key);
    this.#ended.register(history, key);
    return { key, entries: 0, characters: 0 };
  }

  async #keyOf(plan: Plan): Promise<number> {
    let known = this.#plans.get(plan);
    if (!known) {
      const key = ++keys;
      // A job whose harness did not load fails.
      const sent = pack(plan.library).then((library) => this.#remote.plan(key, library, plan.harness.name));
      known = { key, sent: sent.catch(() => {}) };
      this.#plans.set(plan, known);
    }
    await known.sent;
    return known.key;
  }

  #drop(key: number): void {
    if (this.#copies.delete(key)) this.#forget(key);
  }

  #forget(key: number): void {
    this.#remote.forget(key).catch(() => {});
  }

  /** Every job under way fails, which the guard turns into a refusal. */
  async end(why: string): Promise<void> {
    if (this.#failure) return;
    this.#failure = new HardeError({ code: "thread-failed", message: `a worker thread failed: ${why}` });
    this.#onEnd();
    clearTimeout(this.#idle);
    this.#remote.$close(this.#failure);
    await this.#worker.terminate();
  }
}
