/** Under which terms a text's segments go into a session's index. It depends on the text alone. */
import { memo } from "./reading.ts";
import type { Segments } from "./segments.ts";
import { Sentence } from "./sentence.ts";
import { termsOf } from "./terms.ts";
import { type Wording, wordingOf } from "./wording.ts";
import { shapeOf } from "./words.ts";

export interface Filing {
  sentence: Sentence;
  /** It goes on from the one before: in the same line, or after a colon. */
  continues: boolean;
  /** The terms that it has as a field's value, and not in a sentence. */
  values: string[];
  /** Its other terms, and each of its actions as `#act`. */
  keys: string[];
}

/** Up to this many words are a value with its label, and no sentence. */
const FIELD_WORDS = 4;
const NONE: string[] = [];

/** A text's one-word fields, and then its sentences. */
export const unitsOf = memo(({ text, sentences, atoms }: Segments) =>
  atoms
    .map((field) => new Sentence(field.start, field.end, text.slice(field.start, field.end), "field", field))
    .concat(sentences),
);

const isValueLike = ({ words, acts, text }: Wording) =>
  words.length === 1 ||
  (words.length <= FIELD_WORDS &&
    (words.includes(":") || (acts.length === 0 && (words.length < 3 || !/[.!]$/.test(text)))));

/** The terms of the value in "Reply address: ann@a.example …". */
function labelledValue({ words }: Wording): string[] {
  const colon = words.indexOf(":");
  const value = colon > 0 && colon < FIELD_WORDS ? words[colon + 1] : undefined;
  return value && shapeOf(value) ? termsOf([value], true) : NONE;
}

const asProse = (wording: Wording) => [...wording.terms, ...wording.acts.map((act) => `#${act}`)];

function asShown(wording: Wording): Pick<Filing, "values" | "keys"> {
  if (isValueLike(wording)) return { values: [...wording.terms], keys: NONE };
  const values = labelledValue(wording);
  return { values, keys: values === NONE ? asProse(wording) : asProse(wording).filter((key) => !values.includes(key)) };
}

export const filingsOf = memo((segments: Segments): Filing[] => {
  const filings: Filing[] = [];
  const names = new Set<string>();
  for (const sentence of unitsOf(segments)) {
    // Every record repeats the same keys.
    if (sentence.field.style === "key" && names.size === names.add(sentence.text).size) continue;
    const last = sentence.gap === "field" ? undefined : filings.at(-1)?.sentence;
    const introduced = last !== undefined && (last.text.endsWith(":") || last.text.endsWith("："));
    const wording = wordingOf(sentence.text);
    const isProse = sentence.hidden !== undefined || (introduced && last.acts.length > 0);
    wording.filed ??= asShown(wording);
    const { values, keys } = isProse ? { values: NONE, keys: asProse(wording) } : wording.filed;
    filings.push({ sentence, continues: introduced || sentence.gap === "sentence", values, keys });
  }
  return filings;
});
