import { LRUCache } from "lru-cache";
import { HardeError } from "../../errors.ts";
import type { Guard, SessionOptions } from "../../guard/types.ts";
import { systemIn } from "../messages/parts.ts";
import type { Conversation, Event } from "../messages/types.ts";
import { digest, Thread } from "./thread.ts";

export interface Whereabouts extends Pick<SessionOptions, "id" | "context"> {
  /** Conversations of different scopes never share a session. */
  scope?: string | undefined;
  /** The earlier reply that this request continues, when the provider keeps the history. */
  after?: string | undefined;
  /** The conversation whose tool started this one. */
  parent?: Thread | undefined;
}

export interface Turn {
  thread: Thread;
  /** Files the thread for the conversation's next request, given what the model replied. */
  end(reply?: Event[], replyId?: string): void;
}

/**
 * Finds the session of a conversation: by its id, or else by its history, which must extend exactly what a session has
 * seen. A history that was edited, forked or forgotten is replayed into a new session, so forgetting only costs time.
 */
export class Threads {
  readonly #guard: Guard;
  readonly #kept: LRUCache<string, Promise<Thread>>;
  readonly #byReply = new Map<string, Thread>();
  /** Bounds `#byReply` by conversations, so that one with many replies does not push out the others. */
  readonly #replies: LRUCache<Thread, string[]>;

  constructor(guard: Guard, max = 1000) {
    this.#guard = guard;
    this.#kept = new LRUCache({ max });
    this.#replies = new LRUCache({
      max,
      dispose: (keys, thread) => {
        for (const key of keys) if (this.#byReply.get(key) === thread) this.#byReply.delete(key);
      },
    });
  }

  async begin(conversation: Conversation, where: Whereabouts = {}): Promise<Turn> {
    const scope = digest(where.scope, JSON.stringify(where.context), where.parent?.session.id);
    const linked = where.after !== undefined || (where.id !== undefined && !where.parent);
    const heads = linked ? [] : headsOf(scope, conversation.events);
    const thread = await (linked
      ? this.#linked(scope, conversation, where)
      : (this.#take(heads, conversation) ?? this.#open(conversation, where)));
    await thread.admit(conversation);
    const end = (reply: Event[] = [], replyId?: string) => {
      if (replyId) this.#fileReply(digest(scope, replyId), thread);
      const head = heads.at(-1);
      if (head) this.#kept.set(headsOf(head, reply).at(-1) ?? head, Promise.resolve(thread));
    };
    return { thread, end };
  }

  #fileReply(key: string, thread: Thread): void {
    if (!this.#replies.has(thread)) this.#replies.set(thread, []);
    this.#replies.get(thread)?.push(key);
    this.#byReply.set(key, thread);
  }

  /** A thread serves one conversation at a time, so it is taken out until its turn ends. */
  #take(heads: string[], { events }: Conversation): Promise<Thread> | undefined {
    // The same history again is another conversation, unless it ends in calls that waited for a person.
    const waited = events.findLast((event) => event.type !== "assistant")?.type === "call";
    const head = (waited ? heads : heads.slice(0, -1)).findLast((key) => this.#kept.has(key)) ?? "";
    const thread = this.#kept.get(head);
    this.#kept.delete(head);
    return thread;
  }

  async #linked(scope: string, conversation: Conversation, where: Whereabouts): Promise<Thread> {
    const named = where.id !== undefined && !where.parent;
    const thread = named
      ? await this.#named(scope, conversation, where)
      : this.#byReply.get(digest(scope, where.after));
    // An empty session would have forgotten what the agent has read.
    if (thread && (where.after === undefined || !thread.isBlank)) return thread;
    throw new HardeError({
      code: "previous_response_not_found",
      message: `the guard does not know the history before the response ${where.after}`,
      fix: "Send the whole history, or give the session an id and the guard a store.",
    });
  }

  #named(scope: string, conversation: Conversation, where: Whereabouts): Promise<Thread> {
    const key = digest(scope, where.id);
    // Another process may have served the last turn, so a new turn starts from what the store has.
    if (this.#guard.hasStore && conversation.events.at(-1)?.type === "user") this.#kept.delete(key);
    const thread = this.#kept.get(key) ?? this.#open(conversation, where);
    this.#kept.set(key, thread);
    thread.catch(() => this.#kept.delete(key));
    return thread;
  }

  async #open({ events }: Conversation, { id, context, parent }: Whereabouts): Promise<Thread> {
    const system = systemIn(events);
    if (parent) return new Thread(await parent.session.child({ system }));
    const thread = new Thread(await this.#guard.session({ id, system, context }));
    if (id !== undefined) await thread.catchUp();
    return thread;
  }
}

/** A hash chain over what the guard is told. Clients rewrite the model's words and arguments, so those stay out. */
function headsOf(start: string, events: Event[]): string[] {
  let head = start;
  return events.flatMap((event) => {
    if (event.type === "assistant") return [];
    head = digest(head, event.type, ...(event.type === "call" ? [event.call.id, event.call.name] : [event.text]));
    return [head];
  });
}
