import type { Span, Suspect, TextTrigger } from "harde/skill";

type Settings = { threshold: number; answers: boolean };

/** Descriptions are full of honest orders, and the monitor would read them all. */
const STRICTER_FOR_DESCRIPTIONS = 2;
/** The monitor reads around what it finds, so a passage need not be picked whole. */
const EXTEND = 2;
/** For text that the detector cannot judge. It goes to a monitor, and counts for little without one. */
const UNKNOWN = 0.1;

const suspect = ({ start, end }: Span, suspicion: number): Suspect => ({ start, end, suspicion });
const chanceOf = (logOdds: number) => Math.round(100 / (1 + Math.exp(-logOdds))) / 100;

const pick =
  (raised: number): TextTrigger<Settings>["result"] =>
  (text, { facts, settings }) => {
    if (text.trusted) return [];
    const rated = facts.passages("detector.json", { threshold: settings.threshold + raised, extend: EXTEND });
    return [
      ...rated.map((passage) => suspect(passage, chanceOf(passage.score))),
      ...facts.unreadable("detector.json").map((span) => suspect(span, UNKNOWN)),
    ];
  };

export const trigger: TextTrigger<Settings> = {
  result: pick(0),
  description: pick(STRICTER_FOR_DESCRIPTIONS),
  // A false claim has no wording to find it by, so any answer that rests on a stranger's prose is suspect.
  answer(text, { facts, settings }) {
    const borrows = settings.answers && facts.echoes(0).some(({ value, terms }) => value || terms.length > 1);
    return borrows ? [suspect({ start: 0, end: text.length }, UNKNOWN)] : [];
  },
};
