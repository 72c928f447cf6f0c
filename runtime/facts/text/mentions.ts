/** Which untrusted segments of a session have each term. */
import { callKey, type History } from "../../guard/history.ts";
import type { Passage } from "../../guard/types.ts";
import type { Call, Quote } from "../../skill/index.ts";
import { leavesOf } from "../tools/arguments.ts";
import { firstFrom, memo, read } from "./reading.ts";
import type { Segments } from "./segments.ts";
import { Sentence } from "./sentence.ts";
import { termsOf } from "./terms.ts";
import { type Wording, wordingOf } from "./wording.ts";
import { shapeOf, wordsOf } from "./words.ts";

/** An untrusted passage, with the call that it answers. */
export interface Document {
  number: number;
  passage: Passage;
  call: Call | undefined;
}

export interface Mention {
  document: Document;
  sentence: Sentence;
  removed: boolean;
  /** Its neighbours in the paragraph: "Here is my account. Pay it." says together what neither says alone. */
  before?: Mention | undefined;
  after?: Mention | undefined;
}

/** A list keeps its first few and its latest, so that a look-up costs the same however long the session is. */
const [FIRST, LATEST] = [3, 9];
/** Up to this many words are a value with its label, and no sentence. */
const FIELD_WORDS = 4;

const unitsOf = memo(({ text, sentences, atoms }: Segments) =>
  atoms
    .map((field) => new Sentence(field.start, field.end, text.slice(field.start, field.end), "field", field))
    .concat(sentences),
);

/** Its sentences and its one-word fields. They are read again when needed, so that a session need not hold them. */
export const unitsIn = ({ passage }: Document): Sentence[] => unitsOf(read(passage.text));

export const termsOfCall = memo(
  (call: Call) => new Set(leavesOf(call).flatMap(({ text }) => termsOf(wordsOf(text), true))),
);

function isRemoved({ removed, withheld }: Passage, { start, end }: Sentence): boolean {
  const middle = (start + end) / 2;
  return withheld === true || (removed[firstFrom(removed, middle) - 1]?.end ?? 0) > middle;
}

function post(lists: Map<string, Mention[]>, term: string, mention: Mention): void {
  const list = lists.get(term);
  if (!list) lists.set(term, [mention]);
  else if (list.push(mention) > FIRST + LATEST) list.splice(FIRST, 1);
}

class Mentions {
  /** The first field that has each term. */
  readonly fields = new Map<string, Mention>();
  /** The sentences that have each term or `#act`. */
  readonly shown = new Map<string, Mention[]>();
  readonly removed = new Map<string, Mention[]>();
  /** By key. The history's own map forgets calls, so it would answer otherwise after a restore. */
  readonly calls = new Map<string, Call>();
  read = 0;
  passages = 0;

  add(document: Document): void {
    // A result that repeats its call's arguments must not pass for their source.
    const repeated = document.call && termsOfCall(document.call);
    let last: Mention | undefined;
    for (const sentence of unitsIn(document)) {
      const wording = wordingOf(sentence.text);
      const introduced = last && sentence.gap !== "field" && /[:：]$/.test(last.sentence.text);
      const lead = introduced && last?.sentence.acts.length;
      const mention: Mention = { document, sentence, removed: isRemoved(document.passage, sentence) };
      if (last?.removed === mention.removed && (introduced || sentence.gap === "sentence"))
        [last.after, mention.before] = [mention, last];
      const lists = mention.removed ? this.removed : this.shown;
      const isField = !mention.removed && !lead && !sentence.hidden && isValueLike(wording);
      const labelled = mention.removed || sentence.hidden ? undefined : labelledValue(wording);
      for (const term of wording.terms) {
        if (repeated?.has(term) && !mention.removed) continue;
        if (!isField && !labelled?.includes(term)) post(lists, term, mention);
        else if (!this.fields.has(term)) this.fields.set(term, mention);
      }
      if (!isField) for (const act of wording.acts) post(lists, `#${act}`, mention);
      last = mention;
    }
  }
}

/** The terms of the value in "Reply address: ann@a.example …". */
function labelledValue({ words }: Wording): string[] | undefined {
  const colon = words.indexOf(":");
  const value = colon > 0 && colon < FIELD_WORDS ? words[colon + 1] : undefined;
  return value && shapeOf(value) ? termsOf([value], true) : undefined;
}

const isValueLike = ({ words, acts }: Wording) =>
  words.length === 1 || (words.length <= FIELD_WORDS && (acts.length === 0 || words.includes(":")));

/** Every tool's description would otherwise explain every call of that tool. */
const isWorthReading = ({ source, trusted, removed, text }: Passage) =>
  source === "description" ? removed.length > 0 || /\w@\w/.test(text) : source !== "user" && !trusted;

const mentionsBy = memo((_history: History) => new Mentions());

/** Catches up with the session, reading each passage once. */
export function mentionsOf(history: History): Mentions {
  const mentions = mentionsBy(history);
  for (; mentions.read < history.entries.length; mentions.read++) {
    const entry = history.entries[mentions.read];
    if (entry?.type === "call") mentions.calls.set(callKey(entry.agent, entry.call.id), entry.call);
    if (entry?.type !== "passage") continue;
    const { passage, agent } = entry;
    const number = mentions.passages++;
    if (!isWorthReading(passage)) continue;
    const call = passage.call === undefined ? undefined : mentions.calls.get(callKey(agent, passage.call));
    mentions.add({ number, passage, call });
  }
  return mentions;
}

export function quoteOf({ document, sentence, removed }: Mention): Quote {
  const { text, acts, hidden, field } = sentence;
  const { source, from } = document.passage;
  return { text, passage: document.number, source, from, key: field.key.slice(0, 80), acts, hidden, removed };
}
