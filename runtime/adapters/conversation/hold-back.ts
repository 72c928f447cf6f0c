import { findValues, withSecretRules } from "../../engine/index.ts";
import type { Session } from "../../guard/types.ts";

/** Where a link, an image or a key may begin before any address is in sight. */
const OPENING = /!?\[|<[a-z!/]|-----BEGIN/i;
/** Markup that can reach into other paragraphs: HTML, keys, and images or links by reference. */
const FAR_REACHING = /<[a-z!]|-----BEGIN|!\[(?![^[\]]*\]\()|\]:/i;
/** The last word may grow into an address or a key, and the numbers before it into a card number. */
const UNFINISHED = /(?:\S*\d\S* )*[^\s\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]*$/u;
/** Enough to see the label before a password, and more than any ordinary word. */
const WINDOW = 128;

const nothingOpen = () => ({ text: "", fences: 0, farReaching: false });
const isSuspect = (text: string, { packs }: Session) =>
  OPENING.test(text) ||
  withSecretRules(packs, () => findValues(text, ["link", "email", "secret", "private"])).length > 0;

/**
 * Lets the plain words of a streamed answer through at once. From anything that may be a link, an image or a secret it
 * holds the text to the end of the paragraph, and gives it as the guard has judged it. Each character is judged once.
 */
export class HoldBack {
  /** All that was let out. */
  shown = "";
  readonly #session: Session;
  /** Let out as plain, and not yet judged. */
  #sent = "";
  #recent = "";
  #held = "";
  /** Whole paragraphs before `#held` that leave markup open. They are kept apart so that each is scanned once. */
  #open = nothingOpen();
  #holding = false;
  #last = "";
  /** How many characters were pushed, and whether the guard has changed any. */
  #pushed = 0;
  #changed = false;
  #attached: { end: number; value: unknown }[] = [];

  constructor(session: Session) {
    this.#session = session;
  }

  get isEmpty(): boolean {
    return this.#last === "";
  }

  /** Holds something that spells out the text pushed so far, such as its `logprobs`, until that text is out. */
  attach(value: unknown): void {
    if (!this.#changed) this.#attached.push({ end: this.#pushed, value });
  }

  /** What was attached to text that is now out. Once the guard has changed the text, nothing more is given. */
  detach(): unknown[] {
    if (this.#changed) return [];
    const waiting = this.#attached.findIndex(({ end }) => end > this.shown.length);
    return this.#attached.splice(0, waiting < 0 ? this.#attached.length : waiting).map(({ value }) => value);
  }

  async push(chunk: string): Promise<string> {
    this.#pushed += chunk.length;
    this.#held += chunk;
    const endsParagraph = /\n\r?\n/.test(this.#last + chunk);
    this.#last = (this.#last + chunk).slice(-2);
    const plain = this.#holding ? "" : this.#takePlain();
    if (!this.#holding || !endsParagraph) return plain;
    const end = this.#held.search(/(?<=\n\r?\n)(?![\s\S]*?\n\r?\n)/);
    if (end < 0 || this.#staysOpen(end)) return plain;
    return plain + (await this.#judge()) + this.#takePlain();
  }

  /** The rest. A stream that broke off must not call this: half a link cannot be judged. */
  end(): Promise<string> {
    this.#open.text += this.#held;
    this.#held = "";
    return this.#judge();
  }

  /** Moves the held paragraphs that end at `end` to the open ones. */
  #staysOpen(end: number): boolean {
    const [open, paragraphs] = [this.#open, this.#held.slice(0, end)];
    const unscanned = open.text ? paragraphs : this.#sent + paragraphs;
    open.fences += unscanned.match(/```|~~~/g)?.length ?? 0;
    open.farReaching ||= FAR_REACHING.test(unscanned);
    open.text += paragraphs;
    this.#held = this.#held.slice(end);
    return open.farReaching || open.fences % 2 === 1;
  }

  #takePlain(): string {
    const tail = this.#held.slice(-WINDOW);
    const unfinished = tail.length - tail.search(UNFINISHED);
    const ready = this.#held.slice(0, this.#held.length - unfinished);
    this.#holding = unfinished === WINDOW || (ready !== "" && isSuspect(this.#recent + ready, this.#session));
    if (this.#holding) return "";
    this.#held = this.#held.slice(ready.length);
    this.#recent = (this.#recent + ready).slice(-WINDOW);
    this.#sent += ready;
    this.shown += ready;
    return ready;
  }

  async #judge(): Promise<string> {
    const [sent, held] = [this.#sent, this.#open.text];
    [this.#sent, this.#recent, this.#holding, this.#open] = ["", "", false, nothingOpen()];
    if (!sent && !held) return "";
    const cleaned = await this.#session.answer(sent + held);
    this.#changed ||= cleaned !== sent + held;
    // Words that are out cannot be taken back. If the guard removed some, what is held is judged alone.
    const rest = cleaned.startsWith(sent) ? cleaned.slice(sent.length) : held && (await this.#session.answer(held));
    this.shown += rest;
    return rest;
  }
}
