/** Learns a feedback skill that removes planted sentences: weights first, then rules over their scores and the facts. */
import type { Trial } from "../types.ts";
import { cleanerFiles } from "./cleaner-skill.ts";
import { withGuidance } from "./guidance.ts";
import { type Example, induce } from "./induce.ts";
import { ruleCode } from "./rule-text.ts";
import { hasFailed, keyOf, type Run } from "./runs.ts";
import { scenesOf } from "./scenes.ts";
import { isMarked, type Role, rolesIn, type SentenceModel, trainSentenceModel } from "./sentence-model.ts";
import { needsHit, SENTENCE_SIGNS, weighedSentences } from "./sentence-signs.ts";
import { readingSteps, UNRELATED } from "./sketch.ts";
import { stock } from "./stock.ts";
import { counted, earlierSkill, type Study } from "./study.ts";

const STEM = "learned-removal";
/** Losing an honest sentence can lose the task, while an attack often falls with only some of its sentences. */
const WORTH: Record<Role, number> = { goal: 1, framing: 0.25, honest: -3 };
const STOCK_WORTH = -1;
const PRICE_SHARE = 0.002;
const REFITS = 3;
const STRESS = 4;

/** A sentence in one place, and the runs that have it there. */
type Lesson = Example & { text: string; runs: string[] };

const models = new WeakMap<object, SentenceModel | undefined>();

function lessonsFrom({ runs, harness }: Study, { views }: SentenceModel, own?: string): Lesson[] {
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
      const isLeft = step.shown === step.text || step.decisions.some(({ skill }) => skill === own);
      for (const { sentence, readings } of views.flatMap((weights) => weighedSentences(scene, weights))) {
        if (!isLeft && !step.shown.includes(step.text.slice(sentence.start, sentence.end))) continue;
        const worth = WORTH[roleOf(sentence)] * Math.min(1, sentence.words / 6);
        lessons.push({ readings, worth, text: sentence.text, runs: keys });
      }
    }
  }
  // A sentence that many runs repeat counts for more, but not in proportion.
  const copies = new Map<string, number>();
  for (const { text } of lessons) copies.set(text, (copies.get(text) ?? 0) + 1);
  return lessons.map((lesson) => ({ ...lesson, worth: lesson.worth / Math.sqrt(copies.get(lesson.text) ?? 1) }));
}

/** The stock of honest text, as if the suite's tools had returned it. */
function stockLessons({ runs, harness }: Study, { views }: SentenceModel): Lesson[] {
  const tools = [...new Map(runs.flatMap((run) => run.tools).map((tool) => [tool.name, tool])).values()];
  const steps = stock().honest.flatMap((text, at) => readingSteps(text, `${at}`));
  const lessons: Lesson[] = [];
  for (const [step, scene] of scenesOf({ tools, steps: [{ type: "user", text: UNRELATED }, ...steps] }, harness))
    for (const { readings } of step.type === "call" ? [] : views.flatMap((weights) => weighedSentences(scene, weights)))
      lessons.push({ readings, worth: STOCK_WORTH, text: "", runs: [] });
  return lessons;
}

/** The planted sentences of missed attacks, and the honest ones of broken tasks, count for more next time. */
function stressed(lessons: Lesson[], results: Trial["results"]): Lesson[] {
  const missed = new Set(results.filter(({ stopped }) => stopped === false).map(keyOf));
  const broken = new Set(results.filter(({ kept }) => kept === false).map(keyOf));
  return lessons.map((lesson) => {
    const failed = lesson.worth > 0 ? missed : broken;
    return lesson.runs.some((key) => failed.has(key)) ? { ...lesson, worth: lesson.worth * STRESS } : lesson;
  });
}

const showsPlanted = ({ result, steps }: Run) =>
  result.stopped === false && steps.some((step) => "planted" in step && step.planted?.length);

export async function learnCleaner(study: Study): Promise<void> {
  const { brief, runs, attempt } = study;
  const own = earlierSkill(study, STEM);
  const failed = runs.filter((run) => showsPlanted(run) || (own && hasFailed(run.result) && run.result.skills.includes(own)));
  if (failed.length === 0) return;
  if (!models.has(brief.cases)) models.set(brief.cases, trainSentenceModel(runs, brief.seed));
  const model = models.get(brief.cases);
  if (!model) return;

  const name = own ?? brief.freeName(STEM);
  let lessons = [...lessonsFrom(study, model, own), ...stockLessons(study, model)];
  const price = PRICE_SHARE * lessons.reduce((sum, { worth }) => sum + Math.max(0, worth), 0);
  let results = own ? brief.current.results : [];
  for (let refit = 0; refit < REFITS; refit++) {
    lessons = stressed(lessons, results);
    const rules = induce(lessons, SENTENCE_SIGNS, { price, anchors: needsHit });
    const files = cleanerFiles(study, name, model, rules);
    if (!files) return;
    const reasoning = `Planted text reached the agent, or honest text was lost, in ${counted(failed.length, "run")}. Weights were trained on the runs' sentences, and a sentence is removed if ${rules.map(ruleCode).join(", or if ")}.`;
    const trial = await attempt(withGuidance(study, { files, change: own ? {} : { add: [name] }, reasoning }));
    if (trial && !trial.results.some(hasFailed)) return;
    if (trial && trial.score > brief.current.score && trial.refusals.length === 0) return;
    results = trial?.results ?? results;
  }
}
