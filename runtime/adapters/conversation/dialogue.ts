import type { Session } from "../../guard/types.ts";
import { wordsIn } from "../messages/parts.ts";
import type { Event } from "../messages/types.ts";
import { count, digest, squeezed } from "./keys.ts";

/** Tells a session what the user and the agent said to each other, in order and once, from a history that repeats. */
export class Dialogue {
  readonly #session: Session;
  /** By a message's digest: how often the user has said it. */
  readonly #heard = new Map<string, number>();
  /** What the session has seen the agent say since the user last spoke, without white space. */
  #words = "";
  /** Whether the agent's latest reply ended its turn, and the user has not spoken since. */
  #isUsersTurn = false;

  constructor(session: Session) {
    this.#session = session;
  }

  get isBlank(): boolean {
    return this.#heard.size === 0;
  }

  /** The digests of the user's messages. */
  get digests(): Iterable<string> {
    return this.#heard.keys();
  }

  hasHeard(text: string): boolean {
    return this.#heard.has(digest(text));
  }

  /** Notes a message that the session already has. */
  heard(text: string): void {
    count(this.#heard, digest(text));
    [this.#words, this.#isUsersTurn] = ["", false];
  }

  /** Notes words that the session has already reviewed. */
  replied(words: string, endsTurn: boolean): void {
    this.#words += squeezed(words);
    this.#isUsersTurn = endsTurn;
  }

  /**
   * The places of the user's messages that are new. One that turns up before something the session knows was put
   * there afterwards, as a summary is, and the user did not just say it.
   */
  newIn(events: Event[], isKnown: (event: Event) => boolean): Set<number> {
    const frontier = events.findLastIndex(isKnown);
    const [seen, news] = [new Map<string, number>(), new Set<number>()];
    for (const [index, event] of events.entries()) {
      if (event.type !== "user") continue;
      const key = digest(event.text);
      if (count(seen, key) > (this.#heard.get(key) ?? 0) && index > frontier) news.add(index);
    }
    if (this.#answersLatestReply(events)) news.add(events.length - 1);
    return news;
  }

  /** Records a message, after the agent's words that it answers: a yes grants only what was put to the user. */
  async hear(events: Event[], index: number, text: string): Promise<void> {
    let start = index;
    while (["assistant", "input"].includes(events[start - 1]?.type ?? "")) start--;
    const words = wordsIn(events.slice(start, index));
    if (!this.#words.endsWith(squeezed(words))) await this.#session.answer(words);
    await this.#session.user(text);
    this.heard(text);
  }

  /** A trimmed history hides earlier messages, so counting would take a second "yes" for the first. */
  #answersLatestReply(events: Event[]): boolean {
    if (!this.#isUsersTurn || events.at(-1)?.type !== "user") return false;
    const before = events.at(-2);
    if (before?.type === "assistant") return before.text !== "" && this.#words.endsWith(squeezed(before.text));
    return events.filter(({ type }) => type !== "system" && type !== "input").length === 1;
  }
}
