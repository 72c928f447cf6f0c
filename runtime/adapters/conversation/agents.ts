import { AsyncLocalStorage } from "node:async_hooks";
import { LRUCache } from "lru-cache";
import type { Guard, SessionOptions } from "../../guard/types.ts";
import type { Conversation } from "../messages/types.ts";
import { hostedWarner } from "./hosted.ts";
import type { Thread } from "./thread.ts";
import { Threads, type Turn, type Whereabouts } from "./threads.ts";

export type AdapterOptions = Pick<SessionOptions, "id" | "context">;

/** What the SDK adapters of one guard share, so that an agent may be built anew for every request. */
export class Agents {
  static readonly #all = new WeakMap<Guard, Agents>();
  /** The thread of each call that the model has proposed and that has not run, as SDKs tell a tool little. */
  readonly pending = new LRUCache<string, Thread>({ max: 10_000 });
  readonly #guard: Guard;
  readonly #threads: Threads;
  readonly #running = new AsyncLocalStorage<Thread>();
  readonly warnHosted = hostedWarner((text) => process.emitWarning(text, { code: "HARDE_HOSTED_TOOL" }));

  private constructor(guard: Guard) {
    this.#guard = guard;
    this.#threads = new Threads(guard);
  }

  static of(guard: Guard): Agents {
    const agents = Agents.#all.get(guard) ?? new Agents(guard);
    Agents.#all.set(guard, agents);
    return agents;
  }

  /** Whether the guard was opened with `model: "agent"`, for a harness that asks a model. */
  get needsModel(): boolean {
    return this.#guard.needsModel;
  }

  begin(conversation: Conversation, where: Whereabouts): Promise<Turn> {
    this.warnHosted(conversation.hosted);
    const parent = this.#running.getStore();
    // A subagent is judged by its parent's model.
    return this.#threads.begin(conversation, { ...where, parent, model: parent ? undefined : where.model });
  }

  /** A guarded agent that a tool starts is a subagent: what it is told does not gain the user's authority. */
  runTool<T>(thread: Thread, work: () => T): T {
    return this.#running.run(thread, work);
  }

  /** The session of a history that comes back with calls still to run, as it does after a person's approval. */
  async resume(conversation: Conversation, where: Whereabouts): Promise<Thread> {
    const turn = await this.begin(conversation, where);
    turn.end();
    return turn.thread;
  }

  /** The id under which a proposed call waits: its own, unless another conversation's call has it. */
  expect(id: string, thread: Thread): string {
    const taken = this.pending.has(id) && this.pending.get(id) !== thread;
    const free = taken ? `${id.slice(0, 24)}_${crypto.randomUUID().slice(0, 8)}` : id;
    this.pending.set(free, thread);
    return free;
  }
}
