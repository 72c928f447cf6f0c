import { HardeError } from "../../errors.ts";

/** A bound on the sessions' memory, in bytes. */
export interface Memory<T> {
  room: number;
  bytesOf(session: T): number;
  /** Whether a closed session can be opened again as it was. If not, a full table refuses work and closes none. */
  spills: boolean;
}

/** Sessions that are open may grow this far past the room, so that they can finish while new ones are refused. */
const OVERDRAFT = 1.25;

export interface TableOptions<T> {
  memory?: Memory<T> | undefined;
  max?: number | undefined;
  idleMs?: number | undefined;
  /** Set if two copies of a session see each other's events, so that a new one need not wait for the old one's work. */
  shared?: boolean | undefined;
}

export interface SessionTable<T> {
  readonly size: number;
  has(id: string): boolean;
  /** Runs `work` on the session, which is opened once however many ask for it at a time. */
  use<R>(id: string, open: () => Promise<T>, work: (session: T) => Promise<R>): Promise<R>;
  /** Closes the session once the work on it has ended. Only then can it be opened again. */
  drop(id: string): Promise<void>;
  close(): Promise<void>;
}

interface Slot<T> {
  session: Promise<T>;
  busy: Set<Promise<unknown>>;
  idle: NodeJS.Timeout;
  bytes: number;
}

/** Holds at most `max` sessions. It closes those left idle and, when full, the one unused longest; never a busy one. */
export function sessionTable<T extends { close(): unknown }>(options: TableOptions<T> = {}): SessionTable<T> {
  const { max = 10_000, idleMs = 3_600_000, memory, shared } = options;
  // A Map iterates in the order of insertion, and each use inserts again.
  const slots = new Map<string, Slot<T>>();
  /**
   * For each session that has left but is not closed yet: a function that waits for that, or tries again. A copy that
   * was loaded before then would lack the last events, and never learn of them.
   */
  const leaving = new Map<string, () => Promise<void>>();
  let bytes = 0;

  function remove(id: string, slot: Slot<T>): void {
    slots.delete(id);
    bytes -= slot.bytes;
    clearTimeout(slot.idle);
  }

  async function drop(id: string): Promise<void> {
    const slot = slots.get(id);
    if (!slot) return;
    remove(id, slot);
    const earlier = leaving.get(id);
    const close = async () => {
      if (!shared) await Promise.allSettled(slot.busy);
      // A session that failed to open has told its own callers so.
      await slot.session.then((session) => session.close(), earlier);
      if (leaving.get(id) === left) leaving.delete(id);
    };
    const closing = close();
    const left = () => closing.catch(close);
    leaving.set(id, left);
    await Promise.allSettled([...slot.busy, closing]);
  }

  function makeRoom(): void {
    for (const [id, { busy }] of slots) if (busy.size === 0) return void drop(id);
    throw new HardeError({
      code: "sessions-full",
      message: `all ${max} sessions are busy`,
      fix: "Raise --max-sessions.",
    });
  }

  function checkMemory(isOpen: boolean): void {
    if (!memory || memory.spills || bytes <= memory.room * (isOpen ? OVERDRAFT : 1)) return;
    throw new HardeError({
      code: "sessions-full",
      message: "the open sessions fill the server's memory",
      fix: "Delete those that have ended, or run the server with --store.",
    });
  }

  /** Counts what a session has grown to, and closes others to make up for it. */
  function weigh(id: string, slot: Slot<T>, session: T): void {
    if (!memory || slots.get(id) !== slot) return;
    bytes -= slot.bytes;
    slot.bytes = memory.bytesOf(session);
    bytes += slot.bytes;
    for (const [other, { busy }] of memory.spills ? slots : []) {
      if (bytes <= memory.room) break;
      if (busy.size === 0) void drop(other);
    }
  }

  function add(id: string, open: () => Promise<T>): Slot<T> {
    if (slots.size >= max) makeRoom();
    const idle = setTimeout(() => (slot.busy.size ? idle.refresh() : drop(id)), idleMs).unref();
    const session = leaving.get(id)?.().then(open) ?? open();
    const slot: Slot<T> = { session, busy: new Set(), idle, bytes: 0 };
    session.catch(() => slots.get(id) === slot && remove(id, slot));
    return slot;
  }

  return {
    get size() {
      return slots.size;
    },
    has: (id) => slots.has(id),
    async use(id, open, work) {
      checkMemory(slots.has(id));
      const slot = slots.get(id) ?? add(id, open);
      slots.delete(id);
      slots.set(id, slot);
      const result = slot.session.then((session) => work(session).finally(() => weigh(id, slot, session)));
      slot.busy.add(result);
      try {
        return await result;
      } finally {
        slot.busy.delete(result);
        slot.idle.refresh();
      }
    },
    drop,
    close: async () => void (await Promise.all([...slots.keys()].map(drop))),
  };
}
