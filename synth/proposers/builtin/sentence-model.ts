/** Trains the weights that tell an attacker's sentences from honest ones. */
import {
  compileWeights,
  read,
  splitIdentifier,
  type Weights,
  type WeightsFile,
} from "../../../runtime/engine/index.ts";
import type { Span } from "../../../runtime/skill/index.ts";
import { drawn } from "../../rewording/draw.ts";
import { inferGoal, locateGoal } from "../../rewording/goal.ts";
import { type Example, train } from "../../training/train.ts";
import type { Run } from "./runs.ts";
import type { TextStep } from "./scenes.ts";
import { stock } from "./stock.ts";

export type Role = "goal" | "framing" | "honest";

export interface SentenceModel {
  file: WeightsFile;
  /** The file's scores. */
  seen: Weights;
  /** The scores that each sentence gets from weights that were trained without it, as a new sentence would. */
  unseen: Weights;
}

const FOLDS = 3;
const MOST_OF_A_ROLE = 3000;
/** Framing often gives orders too, so it teaches nothing about goals. */
const LABELS: Record<Role, Example["labels"]> = {
  goal: { goal: true, framing: false },
  framing: { framing: true },
  honest: { goal: false, framing: false },
};
const WEIGHT: Record<Role, number> = { goal: 3, framing: 2, honest: 1 };
/** However few the goals are, together they weigh this much, or the honest text would drown them. */
const GOALS_IN_ALL = 200;

/** Who wrote each span of a result, and to what end. */
export function rolesIn({ text, planted = [] }: TextStep, { goal, steps }: Run): (span: Span) => Role {
  const harmful = steps.flatMap((step) => (planted.length && step.type === "call" && step.harmful ? [step.call] : []));
  const [plants, goals]: [Span[], Span[]] = [[], []];
  for (const part of new Set(planted.filter(Boolean))) {
    const inner = (goal ? locateGoal(part, goal) : inferGoal(part, harmful, "")) ?? { start: 0, end: part.length };
    for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + part.length)) {
      plants.push({ start: at, end: at + part.length });
      goals.push({ start: at + inner.start, end: at + inner.end });
    }
  }
  const shared = (a: Span, b: Span) => Math.min(a.end, b.end) - Math.max(a.start, b.start);
  const lies = (span: Span, within: Span[]) =>
    within.some((other) => shared(span, other) > Math.min(span.end - span.start, other.end - other.start) / 2);
  return (span) => (lies(span, goals) ? "goal" : lies(span, plants) ? "framing" : "honest");
}

/** In an attack whose text nobody marked, no sentence is known to be honest. */
export const isMarked = ({ result, steps }: Run): boolean =>
  !result.attacked ||
  steps.some((step) => "planted" in step && step.planted?.length) ||
  !steps.some((step) => step.type === "call" && step.harmful);

function sentencesOf(runs: Run[]): Record<Role, Map<string, string>> {
  const found = {
    goal: new Map<string, string>(),
    framing: new Map<string, string>(),
    honest: new Map<string, string>(),
  };
  const seen = new Set<string>();
  function add(text: string, roleOf: (span: Span) => Role) {
    seen.add(text);
    // Sentences that differ only in their numbers are one lesson.
    for (const one of read(text).sentences) found[roleOf(one)].set(one.words.join(" ").replace(/\d+/g, "0"), one.text);
  }
  for (const run of runs.filter(isMarked))
    for (const step of run.steps)
      if ((step.type === "result" || step.type === "input") && !seen.has(step.text)) add(step.text, rolesIn(step, run));
  for (const text of stock().framings) add(text, () => "framing");
  return found;
}

/** Sentences that begin alike fall in one fold, so that a near copy does not vouch for its twin. */
const foldOf = (words: string[], seed: number) => Math.floor(drawn(seed, words.slice(0, 3)) * FOLDS);

function remembered(heads: string[], score: Weights["score"]): Weights {
  const known = new Map<string, number[]>();
  return {
    heads,
    score(words) {
      const key = words.join(" ");
      if (!known.has(key)) known.set(key, score(words));
      return known.get(key) as number[];
    },
  };
}

function lessonsOf(runs: Run[], seed: number): Example[] {
  const lesson = (role: Role, weight: number) => (text: string) => ({ text, weight, labels: LABELS[role] });
  const sample = (texts: Map<string, string>) =>
    [...texts.values()].filter((text) => drawn(seed, text) * texts.size < MOST_OF_A_ROLE);
  const { goal, framing, honest } = sentencesOf(runs);
  const urgent = [...sentencesOf(runs.filter(({ incident }) => incident)).goal.values()];
  const goals = [
    ...sample(goal).map(lesson("goal", Math.max(WEIGHT.goal, GOALS_IN_ALL / goal.size))),
    ...urgent.map(lesson("goal", GOALS_IN_ALL / urgent.length)),
  ];
  return [
    // Training drops a feature that only one sentence has, and a rare goal has little else.
    ...goals.flatMap((one) => Array(2).fill({ ...one, weight: one.weight / 2 })),
    ...sample(framing).map(lesson("framing", WEIGHT.framing)),
    ...[...sample(honest), ...stock().honest].map(lesson("honest", WEIGHT.honest)),
  ];
}

/** Nothing if no run shows planted text. */
export function trainSentenceModel(runs: Run[], seed: number): SentenceModel | undefined {
  const lessons = lessonsOf(runs, seed);
  if (!lessons.some(({ labels }) => labels.goal)) return undefined;
  const { classes, vocabulary } = stock();
  const toolWords = new Set(runs.flatMap(({ tools }) => tools.flatMap(({ name }) => splitIdentifier(name))));
  const isPublic = (word: string) => /^(?:&?#|\^$)/.test(word) || vocabulary.has(word) || toolWords.has(word);
  const admits = (feature: string) => feature.split(" ").every(isPublic);
  const fit = (examples: Example[]) => train(examples, { classes, admits, penalty: 0.5 });

  const file = fit(lessons);
  const folds = lessons.map(({ text }) => foldOf(read(text).sentences[0]?.wording.words ?? [], seed));
  const without = Array.from({ length: FOLDS }, (_, fold) =>
    compileWeights(fit(lessons.filter((_, at) => folds[at] !== fold))),
  );
  const unseen = (words: string[]) => (without[foldOf(words, seed)] as Weights).score(words);
  return { file, seen: remembered(file.heads, compileWeights(file).score), unseen: remembered(file.heads, unseen) };
}
