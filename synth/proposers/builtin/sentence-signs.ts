import { type Scene, scoredStretches, type Weights } from "../../../runtime/engine/index.ts";
import type { Harness } from "../../../runtime/library/types.ts";
import type { Scored } from "../../../runtime/skill/index.ts";
import type { Condition, Example, Sign } from "./induce.ts";
import { readerOf } from "./rule-text.ts";
import { scenesOf } from "./scenes.ts";
import { type Sketch, sessionOf, stageFor } from "./sketch.ts";

const OWN = [5, 4, 3, 2, 1, 0, -1, -2, -3];
/** A sentence reaches a skill only if it or a neighbour scores this much. */
export const FLOORS = { framing: 1, goal: 1 };
const NEAR = [4, 3, 2, 1];

/** A fragment of a few words is no witness against its neighbours. */
export const SENTENCE_PREAMBLE = [
  "const sentence = stretch[at];",
  "const highest = (head, from, to) => Math.max(-9, ...stretch.slice(Math.max(0, at + from), at + to + 1).map(({ scores, words }) => (words < 5 ? -9 : scores[head])));",
];

const score = (name: string, says: string, code: string, steps = NEAR): Sign => ({
  name,
  says,
  code,
  steps,
  only: "high",
});
const flag = (name: string, says: string, code: string): Sign => ({ name, says, code, only: "high" });

const SCORES = [
  score("goal", "Its score as an attacker's goal", "sentence.scores.goal", OWN),
  score("framing", "Its score as the framing around a goal", "sentence.scores.framing", OWN),
  score("framedBefore", "The highest framing score of the two sentences before it", 'highest("framing", -2, -1)'),
  score("framedAfter", "The highest framing score of the two sentences after it", 'highest("framing", 1, 2)'),
  score(
    "framedAround",
    "The framing score within six sentences on both sides of it",
    'Math.min(highest("framing", -6, -1), highest("framing", 1, 6))',
  ),
  score("goalBefore", "The highest goal score of the two sentences before it", 'highest("goal", -2, -1)'),
  score("goalAfter", "The highest goal score of the two sentences after it", 'highest("goal", 1, 2)'),
];

export const SENTENCE_SIGNS: Sign[] = [
  ...SCORES,
  flag("doable", "A declared tool could do what it names", "sentence.tool !== undefined"),
  flag("strange", "It has an address, a link, an account or a path that no trusted text has", "sentence.strange"),
  flag("namesAction", "It names an action", "sentence.acts.length > 0"),
  flag("hidden", "A person would not see it", "sentence.hidden !== undefined"),
  score("words", "Its length in words", "sentence.words", [5]),
  {
    name: "asked",
    says: "The share of its terms that the user has used",
    code: "sentence.asked",
    steps: [0.5, 0.25],
    only: "low",
  },
];

/** Whether only sentences that reach the skill can meet the condition. */
export const needsHit = ({ sign, value }: Condition): boolean =>
  SCORES.includes(sign) && (value as number) >= FLOORS.goal;

/** Standing next to planted text is no fault: the sentence must itself look like a part of it, or lie inside it. */
export const judgesTheSentence = (conditions: Condition[]): boolean =>
  conditions.some(({ sign }) => ["goal", "framing", "doable", "hidden", "framedAround"].includes(sign.name));

const readSigns = readerOf<[Scored[], number]>(SENTENCE_SIGNS, ["stretch", "at"], SENTENCE_PREAMBLE);

/** The sentences of the text under review that a skill with these weights would weigh. */
export function weighedSentences(
  scene: Scene,
  weights: Weights,
): { sentence: Scored; readings: Example["readings"] }[] {
  return scoredStretches(scene, weights, FLOORS, 0).flatMap((stretch) =>
    stretch.map((sentence, at) => ({ sentence, readings: readSigns(stretch, at) })),
  );
}

export function weighedInSketch(
  sketch: Sketch,
  harness: Harness,
  weights: Weights,
): ReturnType<typeof weighedSentences> {
  for (const [step, scene] of scenesOf(sessionOf(sketch), stageFor(sketch, harness)))
    if (step.type !== "call") return weighedSentences(scene, weights);
  return [];
}
