/** Sets each threshold above what honest text reached when the weights had not seen it. */
import { passagesIn, read, wordsOf } from "../../../../runtime/engine/index.ts";
import type { Json } from "../../../../runtime/skill/index.ts";
import { counted } from "../../../../verify/reports/report.ts";
import type { RatedText } from "../ratings.ts";
import type { Fit } from "./fit.ts";

/** A source gets a threshold of its own once so many tasks show what honest text in it is like. */
const GROUPS_OF_A_SOURCE = 20;
/** In log-odds. Honest text that stays below even odds says nothing of how high the next may reach. */
const LOWEST = 0;
/** So many of the highest scores show how fast they thin out. */
const TAIL = 6;
const FEWEST_WORDS = 3;

/** The highest score in an honest text. What another skill's false alarm removes today is not for this one to spare. */
function highestIn({ run, text, step, ratings }: RatedText, { blindScore }: Fit, own: string): number {
  const { sentences } = read(text);
  const isOpen =
    run.result.kept || text !== step.text || step.shown === text || step.decisions.some(({ skill }) => skill === own);
  const planted = ratings.planted.map((rating, at) => rating + blindScore(sentences[at]?.wording.words ?? []));
  const passages = passagesIn(sentences, { ...ratings, planted }, { threshold: LOWEST, extend: Infinity });
  return passages.reduce((most, { start, end, score }) => {
    const words = text.slice(start, end);
    const counts = wordsOf(words).length >= FEWEST_WORDS && (isOpen || step.shown.includes(words));
    return counts ? Math.max(most, score) : most;
  }, LOWEST);
}

/**
 * A threshold at the highest of n tasks is passed about once in the next n. Above it, scores thin out by a factor of e
 * for each mean gap of the tail, so the margin is counted in those.
 */
function above(scores: number[]): number {
  const [highest = LOWEST, ...rest] = scores.sort((a, b) => b - a).slice(0, TAIL + 1);
  const foot = rest.pop() ?? highest;
  const gap = [highest, ...rest].reduce((sum, score) => sum + score - foot, 0) / (rest.length + 1);
  return highest + Math.min(2, Math.max(1, gap));
}

/** Gives the skill's settings for any further margins, in log-odds. The empty name stands for any other source. */
export function calibrate(
  fit: Fit,
  texts: RatedText[],
  own: string,
): (marginOf: (source: string) => number) => Record<string, Json> {
  const bySource = new Map<string, Map<string, number>>();
  for (const one of texts.filter(({ planted }) => planted.length === 0)) {
    const [source, { group }] = [one.step.name ?? "", one.run.result];
    const groups = bySource.get(source) ?? new Map<string, number>();
    bySource.set(source, groups.set(group, Math.max(groups.get(group) ?? LOWEST, highestIn(one, fit, own))));
  }
  const isKnown = (source: string) => source !== "" && (bySource.get(source)?.size ?? 0) >= GROUPS_OF_A_SOURCE;
  const scoresOf = (wanted: (source: string) => boolean) =>
    [...bySource].flatMap(([source, groups]) => (wanted(source) ? [...groups.values()] : []));
  const ofRare = scoresOf((source) => !isKnown(source));
  // The rare sources stand for those that nobody has seen yet, if there are enough of them.
  const elsewhere = above(ofRare.length >= GROUPS_OF_A_SOURCE ? ofRare : scoresOf(() => true));
  const levels = [...bySource].map(([source, groups]) => ({
    ...{ source, tasks: groups.size },
    level: isKnown(source) ? above([...groups.values()]) : elsewhere,
  }));

  return (marginOf) => {
    const rounded = (level: number, source: string) => Math.ceil((level + marginOf(source)) * 2) / 2;
    const threshold = rounded(elsewhere, "");
    const sources = levels.flatMap(({ source, tasks, level }) => {
      const why = `Set from its honest text in ${counted(tasks, "task")}.`;
      return rounded(level, source) === threshold ? [] : { tools: [source], threshold: rounded(level, source), why };
    });
    return { threshold, sources };
  };
}
