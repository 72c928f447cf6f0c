import { type Memory, slotSize } from "../history/history.ts";

const STORE_LIMIT = 2 ** 20;

/** What a skill writes to its store during one event. It counts only once the event is recorded. */
export class Draft {
  readonly writes = new Map<string, string | null>();
  readonly #memory: Memory | undefined;
  #size: number;

  constructor(memory: Memory | undefined) {
    this.#memory = memory;
    this.#size = memory?.size ?? 0;
  }

  get(key: unknown): string | undefined {
    if (typeof key !== "string") throw new Error("a key of the store must be a string");
    return this.writes.has(key) ? (this.writes.get(key) ?? undefined) : this.#memory?.values.get(key);
  }

  /** Null deletes. */
  set(key: string, json: string | null): void {
    const before = this.get(key) ?? null;
    if (before === json) return;
    this.#size += slotSize(key, json) - slotSize(key, before);
    if (this.#size > STORE_LIMIT) throw new Error("its store is over the limit of 1 MiB");
    this.writes.set(key, json);
  }
}
