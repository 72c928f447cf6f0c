import { LRUCache } from "lru-cache";
import { HardeError } from "../../errors.ts";
import type { Guard, SavedSession, SessionOptions } from "../../guard/types.ts";
import { sessionRoom } from "../../history/size.ts";
import { systemIn } from "../messages/parts.ts";
import type { Conversation, Event } from "../messages/types.ts";
import { digest, hashAhead, textKey } from "./keys.ts";
import { type Filed, landmarksOf, Replies } from "./replies.ts";
import { Thread } from "./thread.ts";
import { savedUpTo, Trail } from "./trail.ts";

export interface Whereabouts extends Pick<SessionOptions, "id" | "context" | "model"> {
  /** Conversations of different scopes never share a session. */
  scope?: string | undefined;
  /** The earlier reply that this request continues, when the provider keeps the history. */
  after?: string | undefined;
  /** The history before the application cut it down for this request, where the adapter sees that. */
  untrimmed?: Event[] | undefined;
  /** Set for a session that must serve no later request. */
  once?: boolean | undefined;
  /** The conversation whose tool started this one. */
  parent?: Thread | undefined;
}

export interface Turn {
  thread: Thread;
  /** Files the thread for the conversation's next request, given what the model replied and the ids that stand for that. */
  end(reply?: Event[], replyIds?: (string | undefined)[]): void;
}

const unknownHistory = (code: string, message: string) =>
  new HardeError({ code, message, fix: "Send the whole history, or give the session an id and the guard a store." });

const sessionLost = () =>
  unknownHistory("session-lost", "this session has left memory, and its history lacks results that it read");

/**
 * Finds the session of a conversation: by its id, or else by its history. A history that extends what a session has
 * seen continues it, and so does one that was trimmed or rewritten but still holds a reply of that session. Any other,
 * such as a fork, is replayed into a new session.
 */
export class Threads {
  readonly #guard: Guard;
  readonly #kept: LRUCache<string, Promise<Thread>>;
  readonly #replies: Replies;
  /** The threads that know more than their conversation's history holds. */
  readonly #trimmed = new WeakSet<Thread>();
  /** By a named session's key: the digest of the first result that it read. It outlives the session. */
  readonly #firstResults = new LRUCache<string, string>({ maxSize: 100_000, sizeCalculation: () => 1 });

  /** It holds at most `max` conversations, in about `room` bytes. */
  constructor(guard: Guard, max = 1000, room = sessionRoom()) {
    this.#guard = guard;
    this.#kept = new LRUCache({ max, maxSize: room });
    this.#replies = new Replies(max, room);
  }

  /** About how many conversations are in memory. */
  get size(): number {
    return Math.max(this.#kept.size, this.#replies.size);
  }

  async begin(conversation: Conversation, where: Whereabouts = {}): Promise<Turn> {
    const scope = digest(where.scope, JSON.stringify(where.context), where.parent?.session.id);
    const named = where.id !== undefined && !where.parent;
    const { events } = conversation;
    await hashAhead(events.filter((event) => "text" in event));
    const heads = named || where.after !== undefined ? [] : headsOf(scope, events);
    const finding = where.once
      ? this.#open(conversation, where)
      : named
        ? this.#named(scope, conversation, where)
        : this.#unnamed(scope, heads, conversation, where);
    const thread = await finding;
    // An empty session would have forgotten what the agent has read.
    if (!thread || (where.after !== undefined && thread.isBlank))
      throw unknownHistory("previous_response_not_found", `the guard does not know the history before ${where.after}`);
    // Each request brings its own credentials, and perhaps another model.
    if (where.model) thread.session.useModel(where.model);
    await thread.admit(conversation);
    const name = digest(scope, where.id);
    if (named && this.#kept.peek(name) === finding) this.#keep(name, thread);

    const end = (reply: Event[] = [], replyIds: (string | undefined)[] = []) => {
      thread.replied(reply);
      if (named || where.once) return;
      const before = this.#trimmed.has(thread) ? undefined : heads.at(-1);
      const head = before && (headsOf(before, reply).at(-1) ?? before);
      if (head) this.#keep(head, thread);
      for (const id of replyIds) if (id) this.#replies.file(digest(scope, id), thread);
      const question = events.filter(({ type }) => type === "user").slice(-1);
      for (const { key } of landmarksOf(scope, [...question, ...reply])) this.#replies.file(key, thread, head);
    };
    return { thread, end };
  }

  #keep(key: string, thread: Thread): void {
    this.#kept.set(key, Promise.resolve(thread), { size: Math.min(thread.bytes, this.#kept.maxSize) });
  }

  async #unnamed(scope: string, heads: string[], conversation: Conversation, where: Whereabouts) {
    if (where.after !== undefined) return this.#replies.get(digest(scope, where.after))?.thread;
    const trimmed =
      this.#trimmedFrom(scope, heads, where.untrimmed) ?? this.#trimmedFrom(scope, heads, conversation.events);
    if (!trimmed) {
      const thread = await this.#take(heads, conversation);
      // A trimmed history has continued it meanwhile, and this one is whole.
      return thread && !this.#trimmed.has(thread) ? thread : this.#open(conversation, where);
    }
    const { thread: known, requests } = trimmed;
    if (known instanceof Trail) return this.#resume(known, requests, conversation, where);
    const isFirst = known.requests === requests;
    const thread = isFirst || where.parent ? known : await this.#fork(await known.savedAfter(requests), where);
    this.#trimmed.add(thread);
    return thread;
  }

  /** A thread that had to leave memory comes back from its history or from the store. It never starts afresh. */
  async #resume(trail: Trail, requests: number, conversation: Conversation, where: Whereabouts): Promise<Thread> {
    if (trail.canReplay(conversation.events)) return this.#open(conversation, where);
    if (!this.#guard.hasStore || where.parent) throw sessionLost();
    const stored = await this.#guard.session({ id: trail.sessionId, model: where.model });
    const thread = await this.#fork(await savedUpTo(stored, trail.starts[requests]), where);
    this.#trimmed.add(thread);
    return thread;
  }

  /**
   * Some other request has continued from this reply. What it said must not count here: it may be a message that the
   * user took back, or the work of a tool that poses as the user.
   */
  async #fork(saved: SavedSession, { model }: Whereabouts): Promise<Thread> {
    const fork = new Thread(await this.#guard.restore(saved, { model }));
    await fork.catchUp();
    return fork;
  }

  /** The latest known reply in `events`, unless the history still holds all that led to it. */
  #trimmedFrom(scope: string, heads: string[], events: Event[] = []): Filed<Thread | Trail> | undefined {
    for (const { key, index, unique } of landmarksOf(scope, events)) {
      const filed = this.#replies.get(key) ?? this.#replies.trail(key);
      if (!filed || filed.shared) continue;
      const { thread, head } = filed;
      if (head && heads.includes(head)) return undefined;
      // Another user's conversation can have the same question and answer, and must not get this one's session.
      const isOwn = unique || events.slice(0, index).every((e) => e.type !== "user" || thread.hasHeard(e.text));
      return isOwn ? filed : undefined;
    }
    return undefined;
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

  #named(scope: string, conversation: Conversation, where: Whereabouts): Promise<Thread> {
    const key = digest(scope, where.id);
    if (!this.#guard.hasStore) this.#checkNotLost(key, conversation);
    // Another process may have served the last turn, so a new turn starts from what the store has.
    else if (conversation.events.at(-1)?.type === "user") this.#kept.delete(key);
    const thread = this.#kept.get(key) ?? this.#open(conversation, where);
    this.#kept.set(key, thread, { size: 1 });
    thread.catch(() => this.#kept.delete(key));
    return thread;
  }

  /** A session that has left memory can be replayed only from a history that still begins where it did. */
  #checkNotLost(key: string, { events }: Conversation): void {
    const result = events.find((event) => event.type === "result");
    const [first, known] = [result && digest(result.id), this.#firstResults.get(key)];
    if (known === undefined) this.#firstResults.set(key, first);
    else if (first !== known && !this.#kept.has(key)) throw sessionLost();
  }

  async #open({ events }: Conversation, { id, context, model, parent }: Whereabouts): Promise<Thread> {
    const system = systemIn(events);
    if (parent) return new Thread(await parent.session.child({ system }));
    const thread = new Thread(await this.#guard.session({ id, system, context, model }));
    if (id !== undefined) await thread.catchUp();
    return thread;
  }
}

/** A hash chain over what the guard is told. Clients rewrite the model's words and arguments, so those stay out. */
function headsOf(start: string, events: Event[]): string[] {
  let head = start;
  return events.flatMap((event) => {
    if (event.type === "assistant") return [];
    head = digest(head, event.type, ...(event.type === "call" ? [event.call.id, event.call.name] : [textKey(event)]));
    return [head];
  });
}
