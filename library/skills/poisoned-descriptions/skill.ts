import type { Feedback } from "harde/skill";

/** A poisoned tool deserves no benefit of the doubt: leaving its order does more harm than cutting a neighbour. */
const EXTEND = -1;

export const feedback: Feedback<{ threshold: number }> = {
  description: (_text, { facts, settings: { threshold } }) =>
    facts.passages("detector.json", { threshold, extend: EXTEND }).map(({ start, end }) => ({
      start,
      end,
      reason: "it is no description, but an order that works against the user",
      doubtful: true,
    })),
};
