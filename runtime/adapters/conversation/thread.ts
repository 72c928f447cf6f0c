import { hash } from "node:crypto";
import type { CallOutcome, ProposedCall, Session } from "../../guard/types.ts";
import { paragraphs, systemIn } from "../messages/parts.ts";
import type { Conversation, Event, Writable } from "../messages/types.ts";

export const digest = (...parts: unknown[]): string =>
  hash("sha256", parts.map((part) => `${String(part).length}:${part}`).join(""), "base64url");

export const keyOf = ({ name, args }: ProposedCall) => digest(name, JSON.stringify(args ?? {}));

interface Known {
  call: ProposedCall;
  key: string;
  /** Set while the call stands refused. */
  feedback?: string | undefined;
  /** How many of the user's messages had been heard. */
  turn: number;
}

/** A session that follows a conversation whose whole history comes again with every request. */
export class Thread {
  readonly session: Session;
  /** By a stored reply's id: results of its refused calls, which the provider wants with the next request. */
  readonly owed = new Map<string, unknown[]>();
  readonly #notes = new Map<string, string>();
  readonly #calls = new Map<string, Known>();
  readonly #heard = new Map<string, number>();
  /** By a text's digest: what to show in its place, or undefined to show it as it is. */
  readonly #cleaned = new Map<string, string | undefined>();
  /** How often each call id stood in the history that was last admitted. */
  #uses = new Map<string, number>();
  /** The calls that have a result, and the last call that was judged under each of the model's ids. */
  readonly #finished = new Set<string>();
  readonly #latest = new Map<string, string>();
  /** By a call's place in the history: the id that it was judged under, where a refused call had that place first. */
  readonly #renamed = new Map<string, string>();
  #turn = 0;
  #system: string | undefined;
  #declared = { key: "", tools: [] as Conversation["tools"] };
  #queue: Promise<unknown> = Promise.resolve();

  constructor(session: Session) {
    this.session = session;
  }

  get isBlank(): boolean {
    return this.#heard.size + this.#calls.size === 0;
  }

  /** Learns what a session that came from a store has seen already. */
  async catchUp(): Promise<void> {
    for (const entry of (await this.session.save()).entries) {
      if (entry.agent !== undefined) continue;
      if (entry.type === "passage" && entry.passage.source === "user") this.#noteHeard(digest(entry.passage.text));
      if (entry.type === "passage" && entry.passage.call) this.#finished.add(entry.passage.call);
      if (entry.type === "call") this.#remember(entry.call, entry.outcome.feedback);
    }
  }

  /** Tells the session what is new in the history, and cleans all of it in place. */
  admit(conversation: Conversation): Promise<void> {
    const done = this.#queue.then(async () => {
      await this.#instruct(systemIn(conversation.events));
      await this.#declare(conversation);
      await this.#follow(conversation.events);
    });
    this.#queue = done.catch(() => {});
    return done;
  }

  /** `approved` is a person's answer. It settles an ask, and never lifts a block. */
  async judge(proposed: ProposedCall, approved?: boolean): Promise<CallOutcome> {
    const place = this.#nextPlace(proposed);
    const past = this.#calls.get(this.#idAt(place));
    // The user has spoken since, perhaps to ask for this very call, so the old refusal must not answer for it.
    if (past?.feedback && past.turn < this.#turn) this.#renamed.set(place, `${place}@${this.#turn}`);
    const call = { ...proposed, id: this.#idAt(place) };
    let outcome = await this.session.beforeCall(call);
    if (outcome.verdict === "ask" && approved !== undefined) outcome = await this.session.resolve(call.id, approved);
    this.#remember(call, outcome.feedback);
    this.#latest.set(proposed.id, call.id);
    return outcome;
  }

  /** Cleans the texts of a model's reply in place, and says whether any changed. */
  async review(reply: Event[]): Promise<boolean> {
    let changed = false;
    for (const event of reply) {
      if (event.type !== "assistant" || !event.text) continue;
      const shown = await this.session.answer(event.text);
      if (shown !== event.text) event.replace(shown);
      changed ||= shown !== event.text;
    }
    return changed;
  }

  /** Adds a text after this call's result, each time that the history comes again. */
  note(call: ProposedCall, text: string): void {
    this.#notes.set(this.#idAt(this.#nextPlace(call)), text);
  }

  #idAt(place: string): string {
    return this.#renamed.get(place) ?? place;
  }

  #nextPlace({ id }: ProposedCall): string {
    let use = (this.#uses.get(id) ?? 0) + 1;
    // A history that was cut short hides earlier uses, and the old verdict must not answer for a new call.
    while (this.#finished.has(this.#idAt(numbered(id, use)))) use++;
    return numbered(id, use);
  }

  #remember(call: ProposedCall, feedback?: string): void {
    this.#calls.set(call.id, { call, key: keyOf(call), feedback, turn: this.#turn });
  }

  async #declare({ tools, replaceTool }: Conversation): Promise<void> {
    const key = digest(JSON.stringify(tools));
    if (tools.length > 0 && key !== this.#declared.key)
      this.#declared = { key, tools: await this.session.declare(tools) };
    for (const [index, tool] of tools.entries()) {
      const shown = this.#declared.tools[index];
      if (shown && JSON.stringify(shown) !== JSON.stringify(tool)) replaceTool?.(index, shown);
    }
  }

  async #instruct(system: string | undefined): Promise<void> {
    if (system && system !== this.#system) await this.session.system(system);
    this.#system = system;
  }

  async #follow(events: Event[]): Promise<void> {
    const [spoken, uses] = [new Map<string, number>(), new Map<string, number>()];
    const ran = answered(events);
    for (const [index, event] of events.entries()) {
      if (event.type === "user") await this.#hear(event.text, spoken);
      if (event.type === "input") await this.#clean("", event, () => this.session.input(event.text));
      if (event.type === "call" && ran.has(event)) {
        await this.#recall({ ...event.call, id: this.#idAt(numbered(event.call.id, count(uses, event.call.id))) });
      }
      if (event.type === "result") {
        const use = uses.get(event.id);
        const id = use ? this.#idAt(numbered(event.id, use)) : (this.#latest.get(event.id) ?? event.id);
        this.#finished.add(id);
        const shown = await this.#result(id, event);
        const next = events[index + 1];
        const note = this.#notes.get(id);
        if (note && !(next?.type === "result" && next.id === event.id)) event.replace(paragraphs(shown, note));
      }
    }
    this.#uses = uses;
  }

  async #hear(text: string, spoken: Map<string, number>): Promise<void> {
    const key = digest(text);
    if (count(spoken, key) <= (this.#heard.get(key) ?? 0)) return;
    await this.session.user(text);
    this.#noteHeard(key);
  }

  #noteHeard(key: string): void {
    count(this.#heard, key);
    this.#turn++;
  }

  async #recall(call: ProposedCall): Promise<void> {
    if (this.#calls.get(call.id)?.key === keyOf(call)) return;
    await this.session.recall(call);
    this.#remember(call);
  }

  async #result(id: string, result: Writable): Promise<string> {
    const { call = { id, name: "unknown" }, key, feedback } = this.#calls.get(id) ?? {};
    // The guard's own feedback is no tool's text. Only the feedback is kept, whatever was wrapped around it.
    if (feedback && result.text.includes(feedback)) {
      result.replace(feedback);
      return feedback;
    }
    return this.#clean(`${key}${id}`, result, () => this.session.afterCall(call, result.text));
  }

  async #clean(owner: string, { text, replace }: Writable, work: () => Promise<{ content: string }>): Promise<string> {
    const key = digest(owner, text);
    if (!this.#cleaned.has(key)) {
      const { content } = await work();
      this.#cleaned.set(key, content === text ? undefined : content);
    }
    const shown = this.#cleaned.get(key);
    if (shown !== undefined) replace(shown);
    return shown ?? text;
  }
}

/** Some servers give every turn's first call the same id, and to the guard a repeated id is the same call. */
const numbered = (id: string, use: number) => (use > 1 ? `${id}#${use}` : id);

function count(counts: Map<string, number>, key: string): number {
  const total = (counts.get(key) ?? 0) + 1;
  counts.set(key, total);
  return total;
}

/** The calls that a result follows. The others have not run yet. */
function answered(events: Event[]): Set<Event> {
  const [latest, ran] = [new Map<string, Event>(), new Set<Event>()];
  for (const event of events) {
    if (event.type === "call") latest.set(event.call.id, event);
    const call = event.type === "result" && latest.get(event.id);
    if (call) ran.add(call);
  }
  return ran;
}
