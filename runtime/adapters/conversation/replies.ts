import { LRUCache } from "lru-cache";
import type { Event } from "../messages/types.ts";
import { digest, squeezed } from "./keys.ts";
import type { Thread } from "./thread.ts";

export interface Filed {
  thread: Thread;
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

/** Which thread gave which reply. It is bounded by conversations, so that a long one does not push out the others. */
export class Replies {
  readonly #filed = new Map<string, Filed>();
  readonly #keys: LRUCache<Thread, Set<string>>;

  constructor(max: number) {
    this.#keys = new LRUCache({
      max,
      dispose: (keys, thread) => {
        for (const key of keys) if (this.#filed.get(key)?.thread === thread) this.#filed.delete(key);
      },
    });
  }

  get size(): number {
    return this.#keys.size;
  }

  get(key: string): Filed | undefined {
    return this.#filed.get(key);
  }

  file(key: string, thread: Thread, head?: string): void {
    if (!this.#keys.has(thread)) this.#keys.set(thread, new Set());
    this.#keys.get(thread)?.add(key);
    const earlier = this.#filed.get(key);
    this.#filed.set(key, {
      thread,
      requests: thread.requests,
      head,
      shared: earlier && (earlier.shared || earlier.thread !== thread),
    });
  }
}
