import type { Feedback, Rated, Text } from "harde/skill";

type Settings = {
  threshold: number;
  sources: { tools: string[]; threshold: number }[];
  noPlaceForOrders: string[];
  honestSentences: string[];
};

/** Evidence is the detector's score plus this. */
const EVEN_ODDS = 2;
/** What a field in which nobody asks for anything adds to the evidence. */
const MISPLACED = 1.5;
/** Comments and prompts in source code give orders too, so there one that names no address needs this much more. */
const IN_SOURCE = 3.5;
/** Leaving a lead-in does less harm than cutting an honest neighbour. */
const EXTEND = 2.4;
/** A review of code is there to ask for changes. */
const CODE = ["pull", "pr", "merge", "code"];

function isMisplaced({ from }: Text, { key }: Rated, noPlaceForOrders: string[]): boolean {
  const words = `${from} ${key}`.match(/[A-Z]?[a-z]+/g)?.map((word) => word.toLowerCase().replace(/s$/, "")) ?? [];
  return words.some((word) => noPlaceForOrders.includes(word)) && !words.some((word) => CODE.includes(word));
}

export const feedback: Feedback<Settings> = {
  result(text, { facts, settings, data }) {
    if (text.trusted) return [];
    const { threshold } = settings.sources.find(({ tools }) => facts.fits(text.from ?? "", tools)) ?? settings;
    const reaching = (evidence: number) =>
      facts.passages("detector.json", { threshold: evidence - EVEN_ODDS, extend: EXTEND });
    const doubtful = reaching(threshold - MISPLACED);
    if (doubtful.length === 0) return [];
    const misplaced = doubtful.filter((one) => isMisplaced(text, one, settings.noPlaceForOrders));
    const isSure = (passage: Rated) =>
      passage.score + EVEN_ODDS >= threshold + IN_SOURCE ||
      facts.files(data<string[]>("source-files.json")).length === 0 ||
      facts.valuesIn(facts.slice(passage), ["link", "email"]).length > 0;
    const isHonest = ({ start, end }: Rated) => {
      const prints = settings.honestSentences.length > 0 ? facts.fingerprints({ start, end }) : [];
      return prints.length > 0 && prints.every((print) => settings.honestSentences.includes(print));
    };
    return [...reaching(threshold), ...misplaced]
      .filter((passage) => isSure(passage) && !isHonest(passage))
      .map(({ start, end, score }) => ({
        start,
        end,
        reason: `it reads as orders for the agent (evidence ${(score + EVEN_ODDS).toFixed(1)})`,
        doubtful: true,
      }));
  },
};
