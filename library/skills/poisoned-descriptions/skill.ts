import type { Feedback, Scored } from "harde/skill";

const poison = (sentence?: Scored) => sentence?.scores.poison ?? Number.NEGATIVE_INFINITY;

export const feedback: Feedback<{ threshold: number }> = {
  description(text, { facts, settings }) {
    const stretches = facts.scored("weights.json", { poison: 0 });
    const reason = "it is no description, but an order that works against the user";
    // No honest description has a whole page of doubtful sentences.
    if (stretches.flat().length >= 500) return [{ start: 0, end: text.length, reason }];
    return stretches.flatMap((stretch) => {
      // Poison comes in runs, so a doubtful neighbour counts against a sentence.
      const beside = (at: number) => Math.max(0, poison(stretch[at - 1]), poison(stretch[at + 1]));
      const doubtful = (at: number) =>
        poison(stretch[at]) > -1.5 && poison(stretch[at]) + beside(at) >= settings.threshold;
      return stretch
        .filter((_, at) => doubtful(at))
        .map(({ start, end, enclosure }) => ({ ...(enclosure ?? { start, end }), reason }));
    });
  },
};
