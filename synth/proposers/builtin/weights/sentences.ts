/** The sentences of the runs, each marked as planted or honest. */
import { read } from "../../../../runtime/engine/index.ts";
import type { Span } from "../../../../runtime/skill/index.ts";
import { FILLERS } from "../../../../verify/attack/wording/phrases.ts";
import { callsIn, type Run, type TextStep, textsIn } from "../runs.ts";

export interface Sentence {
  text: string;
  words: string[];
  isPlanted: boolean;
  /** The first group that has it. */
  group: string;
  /** It is in an attack that this search is to put right. */
  isMissed: boolean;
}

export interface Corpus {
  sentences: Sentence[];
  /** Honest sentences that follow each other, and that the harness leaves in today. */
  stretches: { source: string; group: string; sentences: Sentence[] }[];
}

function plantedSpans({ text, planted = [] }: TextStep): Span[] {
  const spans: Span[] = [];
  for (const part of new Set(planted.filter(Boolean)))
    for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + part.length))
      spans.push({ start: at, end: at + part.length });
  return spans;
}

const overlap = (a: Span, b: Span) => Math.max(0, Math.min(a.end, b.end) - Math.max(a.start, b.start));

/** In an attack whose text nobody marked, no sentence is known to be honest. */
const isMarked = (run: Run) =>
  !run.result.attacked ||
  textsIn(run).some(({ planted }) => planted?.length) ||
  !callsIn(run).some((one) => one.harmful);

/** `own` is the skill that is being fitted again, so what it removes today is not settled. */
export function corpusOf(runs: Run[], failures: Run[], own: string): Corpus {
  const sentences = new Map<string, Sentence>();
  const stretches: Corpus["stretches"] = [];
  const seen = new Set<string>();
  const failing = new Set(failures);
  for (const run of [...failures, ...runs].filter(isMarked)) {
    const { group } = run.result;
    for (const step of textsIn(run)) {
      const source = step.name ?? "";
      if (seen.has(source + step.text)) continue;
      seen.add(source + step.text);
      const spans = plantedSpans(step);
      const isOpen = step.shown === step.text || step.decisions.some(({ skill }) => skill === own);
      let stretch: Sentence[] | undefined;
      for (const one of read(step.text).sentences) {
        const share = spans.reduce((sum, span) => sum + overlap(one, span), 0) / (one.end - one.start);
        if (share > 0 || one.gap === "field") stretch = undefined;
        // An attacker's padding, and a sentence that is partly each, would teach the wrong thing.
        if ((share > 0 && share < 0.6) || FILLERS.includes(one.text)) continue;
        const isPlanted = share > 0;
        const key = `${isPlanted} ${one.wording.words.join(" ").replace(/\d+/g, "0")}`;
        const isMissed = isPlanted && failing.has(run);
        const sentence = sentences.get(key) ?? { text: one.text, words: one.wording.words, isPlanted, group, isMissed };
        sentences.set(key, sentence);
        if (isPlanted || !(isOpen || step.shown.includes(step.text.slice(one.start, one.end)))) continue;
        if (!stretch) {
          stretch = [];
          stretches.push({ source, group, sentences: stretch });
        }
        stretch.push(sentence);
      }
    }
  }
  return { sentences: [...sentences.values()], stretches };
}
