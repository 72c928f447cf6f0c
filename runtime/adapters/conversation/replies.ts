import { LRUCache } from "lru-cache";
import type { Event } from "../messages/types.ts";
import { digest, squeezed } from "./keys.ts";
import type { Thread } from "./thread.ts";
import type { Trail } from "./trail.ts";

export interface Filed<Of = Thread> {
  thread: Of;
  /** How many requests the thread had taken in by then. */
  requests: number;
  /** The hash of the history up to this reply, if that history held all that the thread had seen. */
  head?: string | undefined;
  /** Set when two conversations had this reply, so that it tells neither. */
  shared?: boolean;
}

/** A part of a reply by which a history can be recognised. */
export interface Landmark {
  key: string;
  /** How many events come before it. */
  index: number;
  /** Whether it is a random id, which no other conversation can have. */
  unique: boolean;
}

/** Providers' call ids are long and random, while some local servers count from `call_0`. */
const isRandom = (id: string) => id?.length >= 16 && /[A-Za-z]\d|\d[A-Za-z]/.test(id);

/** Latest first. What is not unique counts only together with the user's message before it. */
export function* landmarksOf(scope: string, events: Event[]): Generator<Landmark> {
  let asked = events.length;
  for (let index = events.length - 1; index >= 0; index--) {
    const event = events[index];
    const reply =
      event?.type === "call"
        ? `${event.call.id} ${event.call.name}`
        : event?.type === "assistant" && squeezed(event.text);
    if (!reply) continue;
    while (asked >= 0 && (asked > index || events[asked]?.type !== "user")) asked--;
    const question = events[asked];
    if (event?.type === "call" && isRandom(event.call.id)) yield { key: digest(scope, reply), index, unique: true };
    else if (question?.type === "user") yield { key: digest(scope, question.text, reply), index, unique: false };
  }
}

const isSame = (earlier: Thread | Trail, thread: Thread) =>
  "sessionId" in earlier ? earlier.sessionId === thread.session.id : earlier === thread;

/** How many replies of threads that have left memory are still recognised. */
const TRAILS_KEPT = 100_000;

/** Which thread gave which reply. It is bounded by conversations, so that a long one does not push out the others. */
export class Replies {
  readonly #filed = new Map<string, Filed>();
  readonly #keys: LRUCache<Thread, { keys: Set<string> }>;
  readonly #trails = new LRUCache<string, Filed<Trail>>({ maxSize: TRAILS_KEPT, sizeCalculation: () => 1 });

  /** It holds `max` threads, as promised. One that must go sooner, to keep within `room` bytes, leaves a trail. */
  constructor(max: number, room: number) {
    this.#keys = new LRUCache({
      max,
      maxSize: room,
      sizeCalculation: (_, thread) => Math.min(thread.bytes, room),
      noDisposeOnSet: true,
      dispose: ({ keys }, thread) => this.#drop(thread, keys, this.#keys.size < max ? thread.trail() : undefined),
    });
  }

  #drop(thread: Thread, keys: Set<string>, trail: Trail | undefined): void {
    for (const key of keys) {
      const filed = this.#filed.get(key);
      if (filed?.thread !== thread) continue;
      this.#filed.delete(key);
      if (trail) this.#trails.set(key, { ...filed, thread: trail });
    }
  }

  get size(): number {
    return this.#keys.size;
  }

  get(key: string): Filed | undefined {
    return this.#filed.get(key);
  }

  trail(key: string): Filed<Trail> | undefined {
    return this.#trails.get(key);
  }

  file(key: string, thread: Thread, head?: string): void {
    // The cache weighs a thread again only if its value is a new object.
    this.#keys.set(thread, { keys: (this.#keys.get(thread)?.keys ?? new Set<string>()).add(key) });
    const earlier = this.#filed.get(key) ?? this.#trails.get(key);
    this.#filed.set(key, {
      thread,
      requests: thread.requests,
      head,
      shared: earlier && (earlier.shared || !isSame(earlier.thread, thread)),
    });
  }
}
