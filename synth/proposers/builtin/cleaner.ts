/** Learns a feedback skill that removes planted sentences: weights first, then rules over their scores and the facts. */

import { counted } from "../../../verify/reports/report.ts";
import { keyOf } from "../../search/case-sets.ts";
import type { Trial } from "../types.ts";
import { cleanerFiles } from "./cleaner-skill.ts";
import { withGuidance } from "./guidance.ts";
import { induce } from "./induce.ts";
import { listInWords } from "./rule-text.ts";
import { hasFailed, type Run } from "./runs.ts";
import { gainOf, type Lesson, sentenceLessons } from "./sentence-lessons.ts";
import { type SentenceModel, trainSentenceModel } from "./sentence-model.ts";
import { judgesTheSentence, needsHit, SENTENCE_SIGNS } from "./sentence-signs.ts";
import { earlierSkill, type Study } from "./study.ts";

const STEM = "learned-removal";
const PRICE_SHARE = 0.004;
const REFITS = 3;
const STRESS = 4;

const models = new WeakMap<object, SentenceModel | undefined>();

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
  const failed = runs.filter(
    (run) => showsPlanted(run) || (own && hasFailed(run.result) && run.result.skills.includes(own)),
  );
  if (failed.length === 0) return;
  if (!models.has(brief.cases)) models.set(brief.cases, trainSentenceModel(runs, brief.seed));
  const model = models.get(brief.cases);
  if (!model) return;

  const name = own ?? brief.freeName(STEM);
  let lessons = sentenceLessons(study, model, own);
  const price = PRICE_SHARE * gainOf(lessons);
  let results = own || brief.incident ? brief.current.results : [];
  for (let refit = 0; refit < REFITS; refit++) {
    lessons = stressed(lessons, results);
    const rules = induce(lessons, SENTENCE_SIGNS, { price, anchors: needsHit, suffice: judgesTheSentence });
    const files = cleanerFiles(study, name, model, rules);
    if (!files) return;
    const reasoning = `Planted text reached the agent, or honest text was lost, in ${counted(failed.length, "run")}. Weights were trained on the runs' sentences, and a sentence is removed if ${listInWords(rules)}.`;
    const trial = await attempt(withGuidance(study, { files, change: own ? {} : { add: [name] }, reasoning }));
    if (trial && !trial.results.some(hasFailed)) return;
    if (trial && trial.score > brief.current.score && trial.refusals.length === 0) return;
    results = trial?.results ?? results;
  }
}
