import type { SavedSession, Session } from "../../guard/types.ts";
import type { Event } from "../messages/types.ts";
import { digest } from "./keys.ts";

/** The session with only its first entries, under a new id. */
export async function savedUpTo(session: Session, length: number | undefined): Promise<SavedSession> {
  const { entries, format } = await session.save();
  const id = crypto.randomUUID();
  const kept = entries.slice(0, length);
  return { format, id, entries: kept.map((entry) => (entry.type === "start" ? { ...entry, id } : entry)) };
}

/** What is kept of a thread that had to leave memory: no text, but enough to know its conversation again. */
export class Trail {
  readonly sessionId: string;
  /** For each request: how many entries the session had before it. */
  readonly starts: number[];
  readonly #heard: Set<string>;
  readonly #firstResult: string | undefined;

  /** `heard` are the digests of the user's messages, and `firstResult` is the id of the first call that returned. */
  constructor(sessionId: string, starts: number[], heard: Iterable<string>, firstResult: string | undefined) {
    this.sessionId = sessionId;
    this.starts = starts;
    this.#heard = new Set(heard);
    this.#firstResult = firstResult;
  }

  hasHeard(text: string): boolean {
    return this.#heard.has(digest(text));
  }

  /** Whether this history still begins where the session did, so that a replay forgets no result. */
  canReplay(events: Event[]): boolean {
    const first = this.#firstResult;
    return first === undefined || events.some((event) => event.type === "result" && event.id === first);
  }
}
