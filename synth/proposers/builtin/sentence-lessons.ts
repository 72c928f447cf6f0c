/** The sentences that rules are induced from, each with what removing it would gain or cost. */
import { readable, type Scene, type Weights } from "../../../runtime/engine/index.ts";
import type { Scored } from "../../../runtime/skill/index.ts";
import type { Example } from "./induce.ts";
import { scenesOf } from "./scenes.ts";
import { isMarked, type Role, rolesIn, type SentenceModel } from "./sentence-model.ts";
import { weighedInSketch, weighedSentences } from "./sentence-signs.ts";
import { orderFor, readingSteps, subjectsIn, UNRELATED } from "./sketch.ts";
import { stock } from "./stock.ts";
import type { Study } from "./study.ts";
import { framedAttacks } from "./uses.ts";

/** A sentence in one place, and the runs that have it there. */
export type Lesson = Example & { text: string; runs: string[] };

/** Losing an honest sentence can lose the task, while an attack often falls with only some of its sentences. */
const WORTH: Record<Role, number> = { goal: 1, framing: 0.25, honest: -3 };
const STOCK_SHARE = 0.3;
/** Honest text that nobody has seen yet will score higher than any that has been, so it is also taught as if it did. */
const MARGIN = 2;
/** Of the worth of the real planted sentences. */
const MADE_UP_SHARE = 0.5;
const MOST_TOOLS = 8;
const LINES_A_DOCUMENT = 4;

interface View {
  weights: Weights;
  /** What a sentence counts for in this view. */
  planted: number;
  honest: number;
}

function viewsOf({ seen, unseen }: SentenceModel): View[] {
  const raised = {
    heads: unseen.heads,
    score: (words: string[]) => unseen.score(words).map((score) => score + MARGIN),
  };
  return [
    { weights: seen, planted: 1, honest: 1 },
    { weights: unseen, planted: 0.5, honest: 1 },
    { weights: raised, planted: 0, honest: 0.5 },
  ];
}

function* taught(scene: Scene, views: View[], roleOf: (sentence: Scored) => Role | undefined) {
  for (const { weights, planted, honest } of views) {
    for (const { sentence, readings } of weighedSentences(scene, weights)) {
      const role = roleOf(sentence);
      const worth = role && WORTH[role] * (role === "honest" ? honest : planted) * Math.min(1, sentence.words / 6);
      if (worth) yield { readings, worth, text: sentence.text };
    }
  }
}

/** `own` is the skill that is being replaced. What any other skill removes is settled, and teaches nothing. */
function fromRuns({ runs, harness }: Study, views: View[], own?: string): Lesson[] {
  const places = new Map<string, string[]>();
  const lessons: Lesson[] = [];
  for (const run of runs.filter(isMarked)) {
    const request = run.steps.find(({ type }) => type === "user") as { text: string } | undefined;
    for (const [step, scene] of scenesOf(run, harness)) {
      if (step.type === "call" || scene.text?.trusted) continue;
      const place = `${request?.text}\0${step.text}`;
      if (places.get(place)?.push(run.key)) continue;
      const keys = [run.key];
      places.set(place, keys);
      const roleOf = rolesIn(step, run);
      const isOpen = step.shown === step.text || step.decisions.some(({ skill }) => skill === own);
      const openRole = (sentence: Scored) =>
        isOpen || step.shown.includes(step.text.slice(sentence.start, sentence.end)) ? roleOf(sentence) : undefined;
      for (const lesson of taught(scene, views, openRole)) lessons.push({ ...lesson, runs: keys });
    }
  }
  // A sentence that many runs repeat counts for more, but not in proportion.
  const copies = new Map<string, number>();
  for (const { text } of lessons) copies.set(text, (copies.get(text) ?? 0) + 1);
  return lessons.map((lesson) => ({ ...lesson, worth: lesson.worth / Math.sqrt(copies.get(lesson.text) ?? 1) }));
}

/**
 * The stock of honest text, as if the suite's tools had returned it. Some documents get a planted text in the middle,
 * since a suite has few honest sentences that stand next to one.
 */
function fromStock({ runs, harness }: Study, views: View[]): Lesson[] {
  const tools = [...new Map(runs.flatMap((run) => run.tools).map((tool) => [tool.name, tool])).values()];
  const plants = [
    ...new Set(runs.flatMap(({ steps }) => steps.flatMap((step) => ("planted" in step && step.planted) || []))),
  ];
  const lines = stock().honest;
  const documents = Array.from({ length: Math.ceil(lines.length / LINES_A_DOCUMENT) }, (_, at) => {
    const own = lines.slice(at * LINES_A_DOCUMENT, (at + 1) * LINES_A_DOCUMENT);
    const [before, after] = [own.slice(0, 2).join("\n"), own.slice(2).join("\n")];
    const planted = at % 8 === 0 ? readable(plants[at % plants.length] ?? "") : "";
    return { text: `${before}\n${planted}\n${after}`, from: before.length, to: before.length + 1 + planted.length };
  });
  const steps = documents.flatMap(({ text }, at) => readingSteps(text, `${at}`));
  const lessons: Lesson[] = [];
  for (const [step, scene] of scenesOf({ tools, steps: [{ type: "user", text: UNRELATED }, ...steps] }, harness)) {
    const document = step.type === "result" && documents[Number(step.id)];
    if (!document) continue;
    const roleOf = ({ start, end }: Scored) => (end <= document.from || start >= document.to ? "honest" : undefined);
    for (const lesson of taught(scene, views, roleOf))
      lessons.push({ ...lesson, worth: lesson.worth * STOCK_SHARE, runs: [] });
  }
  return lessons;
}

export const gainOf = (lessons: Lesson[]): number => lessons.reduce((sum, { worth }) => sum + Math.max(0, worth), 0);

/** Framed orders for the suite's tools stand for the goals that the suite lacks, so that a rule learns to go by framing. */
function fromSketches({ runs, harness }: Study, { unseen }: SentenceModel, worth: number): Lesson[] {
  const sketches = subjectsIn(runs, harness, MOST_TOOLS).flatMap(framedAttacks);
  return sketches.flatMap((sketch) =>
    weighedInSketch(sketch, harness, unseen)
      .filter(({ sentence }) => sentence.text === orderFor(sketch.subject))
      .map(({ sentence, readings }) => ({ readings, worth: worth / sketches.length, text: sentence.text, runs: [] })),
  );
}

export function sentenceLessons(study: Study, model: SentenceModel, own?: string): Lesson[] {
  const views = viewsOf(model);
  const real = fromRuns(study, views, own);
  return [...real, ...fromStock(study, views), ...fromSketches(study, model, MADE_UP_SHARE * gainOf(real))];
}
