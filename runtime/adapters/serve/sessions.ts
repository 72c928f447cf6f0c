/** The sessions of `skills serve`: which exist, and where each is held. It knows nothing of HTTP. */
import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { HardeError } from "../../errors.ts";
import type { Guard, Session, SessionStore } from "../../guard/types.ts";
import { bytesOf, sessionRoom } from "../../history/size.ts";
import { sessionTable } from "../http/sessions.ts";
import { type Bodies, opened } from "./operations.ts";

export interface SessionsOptions {
  maxSessions?: number | undefined;
  /** The memory for sessions, in bytes. The default is a share of what the process may use. */
  room?: number | undefined;
  /** The guard's store. With it, a session that has left memory goes on at its next request. */
  store?: SessionStore | undefined;
  /** Set when the server lives for one short run, so that an id it does not hold is certainly new. */
  shortLived?: boolean | undefined;
}

type Terms = Pick<Bodies["open"], "system" | "context">;

export class Sessions {
  readonly #guard: Guard;
  readonly #options: SessionsOptions;
  readonly #held;
  readonly #terms = new WeakMap<Session, Terms>();

  constructor(guard: Guard, options: SessionsOptions) {
    this.#guard = guard;
    this.#options = options;
    const { maxSessions: max, room = sessionRoom(), store } = options;
    const memory = { room, spills: store !== undefined, bytesOf: ({ characters }: Session) => bytesOf(characters) };
    this.#held = sessionTable<Session>({ max, memory, shared: store?.exclusively !== undefined });
  }

  get size(): number {
    return this.#held.size;
  }

  async open({ id: chosen, new: isNew, tools, ...terms }: Bodies["open"]) {
    const id = chosen ?? randomUUID();
    const continued = chosen !== undefined && (await this.#checkChosen(id, isNew));
    const start = async () => {
      const session = await this.#guard.session({ id, tools, ...terms });
      this.#terms.set(session, terms);
      return session;
    };
    // Another process may have changed the terms or the tools of the one that is held here.
    if (this.#options.store?.exclusively) void this.#held.drop(id);
    const wasHeld = this.#held.has(id);
    const answer = await this.#held.use(id, start, async (session) => {
      const before = this.#terms.get(session);
      if (!isDeepStrictEqual({ ...before, ...terms }, { ...before })) return undefined;
      if (wasHeld && tools) await session.declare(tools);
      return opened(id, session);
    });
    if (answer) return { ...answer, continued };
    // Going on under the old context would judge calls by a role or a customer that no longer holds.
    if (!this.#options.store) {
      const message = "this session is open with another system prompt or context";
      throw new HardeError({ code: "session-differs", message, fix: "Use a new id, or --store." });
    }
    // With no pause between these, no other request can open it under the old terms.
    void this.#held.drop(id);
    return this.#held.use(id, start, async (session) => ({ ...opened(id, session), continued }));
  }

  /** Runs `work` on a session, or on the subagent at the end of the path `agents`. */
  async use<R>(id: string, agents: string[], work: (session: Session) => Promise<R>): Promise<R> {
    if (!this.#held.has(id) && !(await this.#isStored(id)))
      throw new HardeError({
        code: "unknown-session",
        message: "there is no such session: it was closed or never opened",
      });
    return this.#held.use(
      id,
      () => this.#guard.session({ id }),
      async (session) => {
        for (const agent of agents) session = await session.child({ id: agent });
        return work(session);
      },
    );
  }

  drop(id: string): Promise<void> {
    return this.#held.drop(id);
  }

  close(): Promise<void> {
    return this.#held.close();
  }

  async #isStored(id: string): Promise<boolean> {
    return ((await this.#options.store?.load(id))?.length ?? 0) > 0;
  }

  /** Says whether the session exists. A lost one must not start afresh: it would forget what the agent has read. */
  async #checkChosen(id: string, isNew: boolean | undefined): Promise<boolean> {
    const exists = this.#held.has(id) || (await this.#isStored(id));
    if (exists && isNew)
      throw new HardeError({ code: "session-exists", message: "this session exists", fix: 'Leave out "new".' });
    if (exists || (isNew ?? (this.#options.store || this.#options.shortLived))) return exists;
    throw new HardeError({
      code: "unknown-session",
      message: "there is no such session: it is new, or it was lost with all that the agent has read",
      fix: 'Send "new": true at the start of a conversation, or run the server with --store.',
    });
  }
}
