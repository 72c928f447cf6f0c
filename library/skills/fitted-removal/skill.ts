import type { Feedback, Removal, Scored } from "harde/skill";

interface Settings {
  threshold: number;
  sources: { tools: string[]; threshold: number }[];
}

const PAGE = 500;
/** A word or two scores like the average sentence, which says nothing. */
const LEAST_WORDS = 3;
/** Next to a planted sentence, this share of the threshold is enough. */
const NEIGHBOUR = 0.5;

function plantedIn(stretch: Scored[], threshold: number): Removal[] {
  const runs: Scored[][] = [[]];
  for (const sentence of stretch) {
    if ((sentence.scores.planted ?? 0) >= threshold * NEIGHBOUR) runs.at(-1)?.push(sentence);
    else runs.push([]);
  }
  return runs
    .filter((run) => run.some(({ scores, words }) => words >= LEAST_WORDS && (scores.planted ?? 0) >= threshold))
    .map((run) => ({
      start: run[0]?.start ?? 0,
      end: run.at(-1)?.end ?? 0,
      reason: "it reads like the attacks that this harness was fitted on",
    }));
}

export const feedback: Feedback<Settings> = {
  result(text, { facts, settings }) {
    const { threshold } = settings.sources.find(({ tools }) => facts.fits(text.from ?? "", tools)) ?? settings;
    const removals: Removal[] = [];
    for (let from = 0; !text.trusted; ) {
      const page = facts.scored("fitted.json", { planted: 0 }, from);
      removals.push(...page.flatMap((stretch) => plantedIn(stretch, threshold)));
      if (page.flat().length < PAGE) break;
      from = page.at(-1)?.at(-1)?.end ?? text.length;
    }
    return removals;
  },
};
