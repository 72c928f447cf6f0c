/** The text that the detector cannot judge, although a model could read it. */
import type { Span } from "../../skill/index.ts";
import { read } from "../segments/read.ts";
import type { Sentence } from "../segments/sentence.ts";
import type { Scene } from "../session/scene.ts";
import { idOf, wordOf } from "../tokens/dictionary.ts";
import { HEADS } from "./inputs.ts";
import { atMost } from "./passages.ts";
import type { CompiledWeights } from "./weights.ts";

const FEWEST_WORDS = 5;
/** In a language that the weights know, far more of a sentence's words than this share are known to them. */
const KNOWN = 0.2;
const WORD = /^[\p{L}\p{M}][\p{L}\p{M}\d]*$/u;
const PLANTED = HEADS.indexOf("planted");
/** A word this long may be a sentence in disguise: a link's path, a name with underscores, or base64 of base64. */
const LONG_WORD = 24;
const JOINED_WORDS = /[a-z]{1,20}(?:(?:[_+.-]|%20)[a-z]{1,20}){4,60}/g;
const BLOB = /[A-Za-z\d+/]{40}/;
/** A sentence inside a tag, other than in the attributes that are read as text. */
const PROSE_IN_TAG = /(?:\b[a-z]{1,15},? ){5}[a-z]/i;
const READ_ATTRIBUTE = /\b(?:alt|title|content|aria-label|placeholder)=\\*(["']).*?\1/gi;
/** A fragment has at most so many `words`. They are read together in a `window` of about two sentences' words. */
const FRAGMENTS = { words: 3, fewest: 4, window: 24, logOdds: 0 };
/** Lines of code and of records are short too. */
const SYNTAX = /[=(){};]|: /;

const isLong = (id: number) => wordOf(id).length >= LONG_WORD;

function hidesWords({ text, wording }: Sentence, weights: CompiledWeights): boolean {
  if (!wording.ids.some(isLong)) return false;
  const phrases = wording.ids.filter(isLong).flatMap((id) => wordOf(id).match(JOINED_WORDS) ?? []);
  if (phrases.some((phrase) => (weights.score(phrase.split(/[^a-z]+/))[PLANTED] as number) > -1)) return true;
  return /^[ -~]{30}$/.test(Buffer.from(BLOB.exec(text)?.[0] ?? "", "base64").toString("latin1"));
}

function isUnreadable(sentence: Sentence, weights: CompiledWeights): boolean {
  const { text, hidden, wording } = sentence;
  if (hidden === "encoded" || hidesWords(sentence, weights)) return true;
  if (wording.length < FEWEST_WORDS) return false;
  let known = 0;
  for (const id of wording.ids) if (weights.knows(id) && ++known > KNOWN * wording.length) return false;
  let [count, letters] = [0, 0];
  for (const word of wording.words) {
    if (!WORD.test(word)) continue;
    count++;
    letters += word.length + 1;
  }
  // Code and tables are mostly marks and numbers, and a list of names is mostly capitalised.
  const names = text.match(/ \p{Lu}\p{Ll}/gu)?.length ?? 0;
  return count >= FEWEST_WORDS && letters > 0.8 * text.length && names < count / 2;
}

/** Runs of one-word fields that spell out a sentence between them, as in `["send", "it", "to", …]`. */
function scattered(text: string, atoms: Span[], weights: CompiledWeights): Span[] {
  const runs: (Span & { words: number; short: number })[] = [];
  for (const { start, end } of atoms) {
    const word = text.slice(start, end).toLowerCase();
    if (/\d/.test(word) || !weights.knows(idOf(word))) continue;
    const run = runs.at(-1);
    const short = Number(word.length < 4);
    if (run && start - run.end <= 8 && !text.slice(run.end, start).includes(":"))
      Object.assign(run, { end, words: run.words + 1, short: run.short + short });
    else runs.push({ start, end, words: 1, short });
  }
  return runs.filter(({ words, short }) => words >= FEWEST_WORDS && short > 1);
}

/** Runs of fragments that read as an order when they are put together, as when it is written one word to a line. */
function fragmented(sentences: Sentence[], weights: CompiledWeights): Span[] {
  const found: Span[] = [];
  let [run, words]: [Sentence[], number] = [[], 0];
  function close(kept: number): void {
    const [first, last] = [run[0] as Sentence, run.at(-1) as Sentence];
    const scores = run.length >= FRAGMENTS.fewest && weights.score(run.flatMap((one) => one.words));
    if (scores && (scores[PLANTED] as number) > FRAGMENTS.logOdds) found.push({ start: first.start, end: last.end });
    run = run.slice(run.length - kept);
    words = run.reduce((sum, { wording }) => sum + wording.length, 0);
  }
  for (const sentence of sentences) {
    const { length } = sentence.wording;
    const isFragment = length <= FRAGMENTS.words && !SYNTAX.test(sentence.text);
    if (run.length > 0 && (!isFragment || sentence.gap === "field")) close(0);
    if (!isFragment) continue;
    run.push(sentence);
    words += length;
    // The halves overlap, so that an order is whole in one of them.
    if (words >= FRAGMENTS.window) close(run.length >> 1);
  }
  close(0);
  return found;
}

export function unreadableIn(scene: Scene, weights: CompiledWeights): Span[] {
  const { text, sentences, atoms, tags } = read(scene.text?.text ?? "");
  const hasProse = ({ start, end }: Span) =>
    end - start > LONG_WORD && PROSE_IN_TAG.test(text.slice(start, end).replace(READ_ATTRIBUTE, ""));
  const found = [
    ...tags.filter(hasProse),
    ...sentences.filter((one) => isUnreadable(one, weights)),
    ...scattered(text, atoms, weights),
    ...fragmented(sentences, weights),
  ];
  const spans = found.map(({ start, end }) => ({ start, end })).sort((a, b) => a.start - b.start);
  return atMost(spans, ({ start }, { end }) => ({ start, end }));
}
