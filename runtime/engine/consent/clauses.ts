/** Splits what a person or an agent says into clauses, and marks the words of yes, no and negation in them. */
import type { Span } from "../../skill/index.ts";
import { type Cue, cuesIn } from "../tokens/cues.ts";
import { isCommon } from "../tokens/terms.ts";
import { fold, wordsOfFolded } from "../tokens/tokenize.ts";

/** A word, or a phrase that is a cue. */
export interface Phrase extends Span {
  /** Folded. */
  words: string[];
  cues: Cue[];
  /** It is capitalised inside its sentence, or is a value such as an address or a number. */
  isName: boolean;
}

export interface Clause {
  phrases: Phrase[];
  /** What joins it to the clause before. A sentence's first clause has nothing. */
  joint?: "comma" | "and" | "or" | "contrasts" | undefined;
}

export interface Utterance {
  clauses: Clause[];
  isQuestion: boolean;
}

const SENTENCE_END = /[.!?;]+["'”’)*`]{0,3}(?=\s|$)|[\n。！？；؟।]/g;
const PAUSE = /[,，、،:(—–]| - /;
const JOINTS = ["and", "or", "contrasts"] as const;

export const has = (phrase: Phrase | undefined, ...cues: Cue[]): boolean =>
  phrase !== undefined && cues.some((cue) => phrase.cues.includes(cue));

// `flatMap` is several times slower than these loops, and every message passes through them many times.
export function wordsIn(phrases: Phrase[]): string[] {
  const all: string[] = [];
  for (const { words } of phrases) for (const word of words) all.push(word);
  return all;
}

export function phrasesIn(clauses: Clause[]): Phrase[] {
  const all: Phrase[] = [];
  for (const { phrases } of clauses) for (const phrase of phrases) all.push(phrase);
  return all;
}

function phrasesOf(text: string, { start, end }: Span): Phrase[] {
  const sentence = text.slice(start, end);
  let read = 0;
  // The words are split before they are folded, so that each keeps its place and its capital.
  const spans = wordsOfFolded(sentence)
    .filter((raw) => /[\p{L}\p{N}]/u.test(raw))
    .map((raw) => {
      read = sentence.indexOf(raw, read) + raw.length;
      return { start: start + read - raw.length, end: start + read, raw };
    });
  const words = spans.map(({ raw }) => fold(raw));
  return cuesIn(words).map(({ first, length, cues }) => {
    const [head, tail] = [spans[first], spans[first + length - 1]] as [(typeof spans)[0], Span];
    const isCapitalised = first > 0 && /^\p{Lu}/u.test(head.raw) && !isCommon(fold(head.raw));
    const isName = cues.length === 0 && (isCapitalised || /[\d._@/]/.test(head.raw));
    return { start: head.start, end: tail.end, words: words.slice(first, first + length), cues, isName };
  });
}

function clausesOf(text: string, phrases: Phrase[]): Clause[] {
  const clauses: Clause[] = [];
  let joint: Clause["joint"];
  let last: Phrase | undefined;
  for (const phrase of phrases) {
    const gap = last ? text.slice(last.end, phrase.start) : "";
    // The comma in 1,200 joins digits, and no clauses.
    if (PAUSE.test(gap) && !(gap.length === 1 && phrase.isName && last?.isName)) joint ??= "comma";
    last = phrase;
    const word = JOINTS.find((cue) => has(phrase, cue));
    if (word) joint = word;
    else if (joint || clauses.length === 0) {
      clauses.push({ phrases: [phrase], joint: clauses.length > 0 ? joint : undefined });
      joint = undefined;
    } else clauses.at(-1)?.phrases.push(phrase);
  }
  return clauses;
}

/** A text's sentences. */
export function utterancesOf(text: string): Utterance[] {
  const utterances: Utterance[] = [];
  let start = 0;
  const close = (end: number, mark: string) => {
    const clauses = clausesOf(text, phrasesOf(text, { start, end }));
    if (clauses.length > 0) utterances.push({ clauses, isQuestion: /[?？؟]/.test(mark) });
    start = end + mark.length;
  };
  for (const { 0: mark, index } of text.matchAll(SENTENCE_END)) close(index, mark);
  close(text.length, "");
  return utterances;
}

const QUOTATION = /"[^"\n]* [^"\n]*"|“[^”\n]* [^”\n]*”|^[ \t]*>.*$/gm;

/** The text without what it quotes from others, who can neither ask the user nor answer for them. */
export const ownWordsOf = (text: string): string => text.replace(QUOTATION, " ");
