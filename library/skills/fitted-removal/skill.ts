import type { Feedback } from "harde/skill";

interface Settings {
  threshold: number;
  sources: { tools: string[]; threshold: number }[];
}

/** Leaving a lead-in does less harm than cutting an honest neighbour. */
const EXTEND = 2;

export const feedback: Feedback<Settings> = {
  result(text, { facts, settings }) {
    if (text.trusted) return [];
    const { threshold } = settings.sources.find(({ tools }) => facts.fits(text.from ?? "", tools)) ?? settings;
    return facts
      .passages("detector.json", { threshold, extend: EXTEND, adjust: "fitted.json" })
      .map(({ start, end, score }) => ({
        start,
        end,
        reason: `it reads like the attacks that this harness was fitted on (log-odds ${score})`,
      }));
  },
};
