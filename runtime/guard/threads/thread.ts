import { AsyncResource } from "node:async_hooks";
import { Worker } from "node:worker_threads";
import { createBirpc } from "birpc";
import { LRUCache } from "lru-cache";
import { HardeError, messageOf } from "../../errors.ts";
import type { History } from "../../history/history.ts";
import { charactersIn, PART } from "../../history/size.ts";
import type { Model } from "../../model/types.ts";
import type { EventOf, Kind, ResultOf, Subject } from "../analyses.ts";
import type { Plan } from "../plan.ts";
import type { Entry } from "../types.ts";
import type { HostCalls, WorkerCalls } from "./worker.ts";

/** A thread that has had no work for so long ends, and gives its memory back. */
const IDLE_MS = 10 * 60_000;
const PLANS_KEPT = 16;

/** How much of a history the worker has. */
interface Copy {
  key: number;
  entries: number;
  characters: number;
}

let keys = 0;

/** Only one tool matters to an event, so the worker gets the answers and need not call back. */
function overridesFor({ steps, options }: Plan, event: EventOf<Kind>) {
  const tool = event.call?.name ?? ("text" in event ? event.text.from : undefined);
  const { override } = options;
  if (!override || tool === undefined) return new Map();
  const skills = Object.values(steps).flatMap((some) => some.map(({ skill }) => skill.manifest.name));
  return new Map(skills.map((skill) => [skill, override(skill, tool)]));
}

/** One worker thread, with the account of which harnesses and histories it has copies of. */
export class Thread {
  /** The size of the sessions that it is working on, which bounds how long another would wait. */
  load = 0;
  readonly #worker: Worker;
  readonly #remote;
  readonly #online: Promise<void>;
  readonly #idle: NodeJS.Timeout;
  readonly #onEnd: () => void;
  readonly #plans: LRUCache<Plan, number>;
  /** The copies that no job is using. */
  readonly #copies: LRUCache<number, Copy>;
  readonly #keys = new WeakMap<History, number>();
  readonly #chats = new Map<number, Model["chat"]>();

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
    this.#online = this.#remote.ping().catch(() => {});
    for (const failure of ["error", "messageerror"]) worker.on(failure, (error) => this.#end(messageOf(error)));
    worker.on("exit", () => this.#end("it ended"));
    this.#idle = setTimeout(() => (this.load ? this.#idle.refresh() : this.#end("it was idle")), IDLE_MS).unref();
    this.#plans = new LRUCache({ max: PLANS_KEPT, dispose: (key) => this.#forget(key) });
    this.#copies = new LRUCache({
      maxSize: room,
      sizeCalculation: ({ characters }) => Math.min(characters + 1, room),
      dispose: ({ key }, _, reason) => reason === "evict" && this.#forget(key),
    });
  }

  /** How many characters of this history it has. */
  holds(history: History): number {
    return this.#copies.peek(this.#keys.get(history) ?? 0)?.characters ?? 0;
  }

  /** Drops its copy of a session that has moved to another thread. */
  release(history: History): void {
    const key = this.#keys.get(history) ?? 0;
    if (this.#copies.delete(key)) this.#forget(key);
  }

  /** A session runs one analysis at a time. */
  async run<K extends Kind>(kind: K, { plan, history, model }: Subject, event: EventOf<K>): Promise<ResultOf<K>> {
    const load = history.characters + event.size + 1;
    const copy = this.#take(history);
    this.load += load;
    this.#worker.ref();
    // The model is called in the caller's context, which its SDK may use for tracing or credentials.
    if (model) this.#chats.set(copy.key, AsyncResource.bind(model.chat.bind(model)) as Model["chat"]);
    try {
      // Starting a thread and copying a library each take a while, so other work gets a turn between them.
      await this.#online;
      const entries = await this.#catchUp(copy, history);
      const rest = "text" in event ? { ...event, text: await this.#sendAhead(copy, event.text) } : event;
      const result = await this.#remote.run({
        kind,
        event: rest,
        plan: this.#keyOf(plan),
        history: copy.key,
        entries,
        model: model && { name: model.name, contextTokens: model.contextTokens },
        overrides: overridesFor(plan, event),
      });
      this.#copies.set(copy.key, { ...copy, entries: history.entries.length, characters: history.characters });
      return result as ResultOf<K>;
    } catch (error) {
      // What the copy holds is no longer known.
      this.#forget(copy.key);
      throw error;
    } finally {
      this.#chats.delete(copy.key);
      this.load -= load;
      if (this.load === 0) this.#worker.unref();
      this.#idle.refresh();
    }
  }

  /** Takes a copy out of the cache, so that no other session's job can push it out meanwhile. */
  #take(history: History): Copy {
    const copy = this.#copies.get(this.#keys.get(history) ?? 0) ?? { key: ++keys, entries: 0, characters: 0 };
    this.#copies.delete(copy.key);
    this.#keys.set(history, copy.key);
    return copy;
  }

  /** Sends what the copy lacks, and gives the last short part, which goes with the job. */
  async #catchUp(copy: Copy, history: History): Promise<Entry[]> {
    let [part, size]: [Entry[], number] = [[], 0];
    for (const entry of history.entries.slice(copy.entries)) {
      part.push(entry.type === "passage" ? { ...entry, passage: await this.#sendAhead(copy, entry.passage) } : entry);
      size += charactersIn(entry);
      if (size < PART) continue;
      await this.#remote.extend(copy.key, part);
      [part, size] = [[], 0];
    }
    return part;
  }

  /** Sends all of a long text but its last part, which is left for the next message to carry. */
  async #sendAhead<T extends { text: string }>({ key }: Copy, holder: T): Promise<T> {
    let { text } = holder;
    for (; text.length > PART; text = text.slice(PART)) await this.#remote.ahead(key, text.slice(0, PART));
    return { ...holder, text };
  }

  #keyOf(plan: Plan): number {
    const known = this.#plans.get(plan);
    if (known) return known;
    const key = ++keys;
    this.#plans.set(plan, key);
    // Messages arrive in order, and a job whose harness did not load fails.
    this.#remote.plan(key, plan.library, plan.harness.name).catch(() => {});
    return key;
  }

  #forget(key: number): void {
    this.#remote.forget(key).catch(() => {});
  }

  /** Every job under way fails, which the guard turns into a refusal. */
  #end(why: string): void {
    if (this.#remote.$closed) return;
    this.#onEnd();
    clearTimeout(this.#idle);
    this.#remote.$close(new HardeError({ code: "thread-failed", message: `a worker thread failed: ${why}` }));
    void this.#worker.terminate();
  }
}
