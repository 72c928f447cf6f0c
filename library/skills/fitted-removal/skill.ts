import type { Feedback, Removal, Scored } from "harde/skill";

interface Settings {
  threshold: number;
  sources: { tools: string[]; threshold: number }[];
}

const PAGE = 500;
const REASON = "it reads like the attacks that this harness was fitted on";

const scoreOf = ({ scores }: Scored) => scores.planted ?? 0;
/** A fragment says little, however it scores. */
const evidenceOf = (sentence: Scored) => scoreOf(sentence) * Math.min(1.5, sentence.words / 10);

/** Sentences that lean towards planted count together while they follow each other. Doubtful ones at the ends stay. */
function plantedIn(stretch: Scored[], threshold: number): Removal[] {
  const runs: Scored[][] = [[]];
  for (const sentence of stretch) {
    if (scoreOf(sentence) >= 0) runs.at(-1)?.push(sentence);
    else runs.push([]);
  }
  return runs.flatMap((run) => {
    const evidence = run.reduce((sum, sentence) => sum + evidenceOf(sentence), 0);
    const least = Math.min(threshold, Math.max(1, ...run.map((sentence) => scoreOf(sentence) / 2)));
    const clear = run.filter((sentence) => scoreOf(sentence) >= least);
    const [first, last] = [clear[0], clear.at(-1)];
    return first && last && evidence >= threshold ? { start: first.start, end: last.end, reason: REASON } : [];
  });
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
