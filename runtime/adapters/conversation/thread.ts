import type { CallOutcome, ProposedCall, SavedSession, Session } from "../../guard/types.ts";
import { bytesOf } from "../../history/size.ts";
import { paragraphs, systemIn, wordsIn } from "../messages/parts.ts";
import type { Conversation, Event, Writable } from "../messages/types.ts";
import { Dialogue } from "./dialogue.ts";
import { count, digest, keyOf, textKey } from "./keys.ts";
import { savedUpTo, Trail } from "./trail.ts";

/** Gets an answer to an ask. */
export type Settle = (session: Session, call: ProposedCall, outcome: CallOutcome) => Promise<CallOutcome>;

interface Known {
  call: ProposedCall;
  key: string;
  /** Set while the call stands refused. */
  feedback?: string | undefined;
}

/** A session that follows a conversation whose whole history comes again with every request. */
export class Thread {
  readonly session: Session;
  /** By a stored reply's id: results of its refused calls, which the provider wants with the next request. */
  readonly owed = new Map<string, unknown[]>();
  readonly #notes = new Map<string, string>();
  readonly #calls = new Map<string, Known>();
  readonly #dialogue: Dialogue;
  /** By a text's digest: what to show in its place, or undefined to show it as it is. */
  readonly #cleaned = new Map<string, string | undefined>();
  #cleanedCharacters = 0;
  /** How often each call id stood in the history that was last admitted. */
  #uses = new Map<string, number>();
  /** The calls that have a result, and the last call that was judged under each of the model's ids. */
  readonly #finished = new Set<string>();
  readonly #latest = new Map<string, string>();
  /** For each request that was admitted: how many entries the session had before it. */
  readonly #starts: number[] = [];
  #system: string | undefined;
  #declared = { key: "", tools: [] as Conversation["tools"] };
  #queue: Promise<unknown> = Promise.resolve();

  constructor(session: Session) {
    this.session = session;
    this.#dialogue = new Dialogue(session);
  }

  get isBlank(): boolean {
    return this.#dialogue.isBlank && this.#calls.size === 0;
  }

  get requests(): number {
    return this.#starts.length;
  }

  /** The session as it stood after this many requests, under a new id. */
  savedAfter(requests: number): Promise<SavedSession> {
    return savedUpTo(this.session, this.#starts[requests]);
  }

  /** An estimate of its memory. */
  get bytes(): number {
    return bytesOf(this.session.characters + this.#cleanedCharacters);
  }

  trail(): Trail {
    const [firstResult] = this.#finished;
    return new Trail(this.session.id, this.#starts, this.#dialogue.digests, firstResult);
  }

  hasHeard(text: string): boolean {
    return this.#dialogue.hasHeard(text);
  }

  /** Learns what a session that came from a store has seen already. */
  async catchUp(): Promise<void> {
    for (const entry of (await this.session.save()).entries) {
      if (entry.agent !== undefined) continue;
      if (entry.type === "passage" && entry.passage.source === "user") this.#dialogue.heard(entry.passage.text);
      if (entry.type === "answer") this.#dialogue.replied(entry.text, true);
      if (entry.type === "call") this.#dialogue.replied("", false);
      if (entry.type === "passage" && entry.passage.call) this.#finished.add(entry.passage.call);
      if (entry.type === "call") this.#remember(entry.call, entry.outcome.feedback);
    }
  }

  /** Tells the session what is new in the history, and cleans all of it in place. */
  admit(conversation: Conversation): Promise<void> {
    const done = this.#queue.then(async () => {
      this.#starts.push((await this.session.save()).entries.length);
      await this.#instruct(systemIn(conversation.events));
      await this.#declare(conversation);
      await this.#follow(conversation.events);
    });
    this.#queue = done.catch(() => {});
    return done;
  }

  /** `approved` is a person's answer. It settles an ask, and never lifts a block. */
  async judge(proposed: ProposedCall, approved?: boolean): Promise<CallOutcome> {
    const settle: Settle = (session, call) => session.resolve(call.id, approved === true);
    return this.#judge(proposed, this.#nextPlace(proposed), approved === undefined ? undefined : settle);
  }

  /** Judges the calls of one reply. Two with the same id are two calls, and each counts. */
  judgeAll(calls: ProposedCall[], settle?: Settle): Promise<CallOutcome[]> {
    const seen = new Map<string, number>();
    return Promise.all(calls.map((call) => this.#judge(call, this.#nextPlace(call, count(seen, call.id)), settle)));
  }

  /** Notes a reply whose text the session has reviewed. */
  replied(reply: Event[]): void {
    if (reply.length > 0) this.#dialogue.replied(wordsIn(reply), !reply.some(({ type }) => type === "call"));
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
    this.#notes.set(this.#nextPlace(call), text);
  }

  async #judge(proposed: ProposedCall, id: string, settle?: Settle): Promise<CallOutcome> {
    const call = { ...proposed, id };
    let outcome = await this.session.beforeCall(call);
    if (outcome.verdict === "ask" && settle) outcome = await settle(this.session, call, outcome);
    this.#remember(call, outcome.feedback);
    this.#latest.set(proposed.id, call.id);
    return outcome;
  }

  #nextPlace({ id }: ProposedCall, nth = 1): string {
    let use = (this.#uses.get(id) ?? 0) + 1;
    // A history that was cut short hides earlier uses, and the old verdict must not answer for a new call.
    while (this.#finished.has(numbered(id, use))) use++;
    return numbered(id, use + nth - 1);
  }

  #remember(call: ProposedCall, feedback?: string): void {
    this.#calls.set(call.id, { call, key: keyOf(call), feedback });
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
    const uses = new Map<string, number>();
    const news = this.#dialogue.newIn(events, (event) => this.#wasJudged(event));
    const ran = answered(events);
    for (const [index, event] of events.entries()) {
      if (event.type === "user" && news.has(index)) await this.#dialogue.hear(events, index, event.text);
      if (event.type === "input") await this.#clean("", event, () => this.session.input(event.text));
      if (event.type === "call" && ran.has(event)) {
        await this.#recall({ ...event.call, id: numbered(event.call.id, count(uses, event.call.id)) });
      }
      if (event.type === "result") {
        const use = uses.get(event.id);
        const id = use ? numbered(event.id, use) : (this.#latest.get(event.id) ?? event.id);
        this.#finished.add(id);
        const shown = await this.#result(id, event);
        const next = events[index + 1];
        const note = this.#notes.get(id);
        if (note && !(next?.type === "result" && next.id === event.id)) event.replace(paragraphs(shown, note));
      }
    }
    this.#uses = uses;
  }

  #wasJudged(event: Event): boolean {
    return event.type === "call" && this.#calls.get(event.call.id)?.key === keyOf(event.call);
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

  async #clean(owner: string, event: Writable, work: () => Promise<{ content: string }>): Promise<string> {
    const { text, replace } = event;
    const key = digest(owner, textKey(event));
    if (!this.#cleaned.has(key)) {
      const { content } = await work();
      this.#cleaned.set(key, content === text ? undefined : content);
      if (content !== text) this.#cleanedCharacters += content.length;
    }
    const shown = this.#cleaned.get(key);
    if (shown !== undefined) replace(shown);
    return shown ?? text;
  }
}

/** Some servers give every turn's first call the same id, and to the guard a repeated id is the same call. */
const numbered = (id: string, use: number) => (use > 1 ? `${id}#${use}` : id);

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
