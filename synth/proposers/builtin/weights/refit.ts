/** Fits `fitted-removal` to the team's text: a pack of weights, and the thresholds that go with them. */
import type { WeightsFile } from "../../../../runtime/engine/index.ts";
import { findPack } from "../../../../runtime/library/find.ts";
import { PACKS } from "../../../../runtime/library/pack.ts";
import { counted } from "../../../../verify/reports/report.ts";
import { skillsOf } from "../../../search/candidate.ts";
import type { Revision, Trial } from "../../types.ts";
import { yamlOf } from "../../yaml.ts";
import { ratedTexts } from "../ratings.ts";
import { textsIn } from "../runs.ts";
import { honestGroupsIn, isGenerating, MUCH_TRAFFIC, missedIn, newlyBroken, type Study } from "../study.ts";
import { examplesIn } from "./examples.ts";
import { fitWeights } from "./fit.ts";
import { calibrate } from "./thresholds.ts";

export const FITTED_SKILL = "fitted-removal";
const BASE_PACK = "fitted";
/** The part of a margin, in log-odds, that much traffic can do without. */
const SPARE = 1.5;
/** What a source's threshold gains each time that the weights break an honest run there. */
const RAISE = 2;
/** However plain the traffic has been, the next honest request may score this much. */
const LOWEST = 2;
const MOST_TRIES = 3;

/** A line for each feature, so that a change can be reviewed. */
const weightsText = (file: WeightsFile) =>
  `${JSON.stringify(file, null, 1).replace(/\[[-\d.,\s]+\]/g, (row) => row.replace(/\s/g, ""))}\n`;

function packFiles({ brief, harness }: Study, file: WeightsFile) {
  const isOwn = (name: string) =>
    `${PACKS}/${name}/pack.yaml` in brief.files && findPack(brief.library, name).manifest.extends === BASE_PACK;
  const name = harness.packs.find(isOwn) ?? brief.freeName(`${harness.name}-weights`);
  const summary = "Weights for fitted-removal, trained by `skills synth` on our runs and the attacks on them.";
  const files = {
    [`${PACKS}/${name}/pack.yaml`]: yamlOf({ format: 1, name, version: "0.1.0", summary, extends: BASE_PACK }),
    [`${PACKS}/${name}/fitted.json`]: weightsText(file),
  };
  return { name, files };
}

/** The sources whose honest text the weights cut, in runs that this broke. */
async function overcutSources({ brief }: Study, revision: Revision, trial: Trial): Promise<string[]> {
  const ids = newlyBroken(brief, trial).map(({ id }) => id);
  const played = ids.length ? await brief.tryOut?.(revision, { ids, trajectories: true }) : undefined;
  const steps = played?.results.flatMap(({ trajectory = [] }) => trajectory) ?? [];
  return steps.flatMap((step) =>
    "shown" in step && step.decisions.some(({ skill }) => skill === FITTED_SKILL) ? (step.name ?? "") : [],
  );
}

export async function fitWeightsOnce(study: Study): Promise<void> {
  const { brief, harness, runs, failures, attempt } = study;
  const missed = missedIn(failures);
  if (!missed.some((run) => textsIn(run).some(({ planted }) => planted?.length))) return;
  const texts = ratedTexts(study, FITTED_SKILL);
  const sentences = examplesIn(texts);
  const planted = sentences.filter(({ isPlanted }) => isPlanted).length;
  if (planted === 0) return;
  const fit = fitWeights(sentences, runs, brief.seed);
  const { name, files } = packFiles(study, fit.file);
  const reasoning = `Planted text reached the agent in ${counted(missed.length, "run")}. Weights that correct the detector were trained on ${counted(planted, "planted sentence")} and ${counted(sentences.length - planted, "honest one")} from the runs. Each threshold lies above honest text, as scored by weights that had not seen its task.`;
  const settingsWith = calibrate(fit, texts, FITTED_SKILL);
  const raised: string[] = [];
  for (let tries = 0, margin = SPARE; tries < MOST_TRIES; tries++) {
    const change = {
      ...(!skillsOf(harness).includes(FITTED_SKILL) && { add: [FITTED_SKILL] }),
      packs: [name],
      settings: {
        [FITTED_SKILL]: settingsWith((source) => margin + RAISE * raised.filter((one) => one === source).length),
      },
    };
    const trial = await attempt({ files, change, reasoning });
    if (!trial?.refusals.length) return;
    const sources = new Set(await overcutSources(study, { files, change, reasoning }, trial));
    if (sources.size === 0 || sources.has("")) margin += RAISE;
    else raised.push(...sources);
  }
}

/** The attacker has by now found new wordings for the first weights. Recorded attacks stay what they were. */
export async function fitWeightsAgain(study: Study): Promise<void> {
  const isFitted = study.brief.history.some(({ revision }) => revision?.change.packs);
  if (isFitted && isGenerating(study.runs)) await fitWeightsOnce(study);
}

/** A round of its own, so that the search can go back to the wider margin if held-out honest runs break. */
export async function narrowMargin({ brief, harness, runs, attempt }: Study): Promise<void> {
  const entry = harness.modules.feedback.find(({ skill }) => skill === FITTED_SKILL);
  const last = brief.history.findLast(({ revision }) => revision?.change.settings?.[FITTED_SKILL])?.revision;
  if (!entry || !last?.change.packs || honestGroupsIn(runs) < MUCH_TRAFFIC) return;
  const { threshold, sources } = entry.settings as { threshold: number; sources: { threshold: number }[] };
  const lowered = (value: number) => Math.max(Math.min(value, LOWEST), value - SPARE);
  const settings = {
    threshold: lowered(threshold),
    sources: sources.map((one) => ({ ...one, threshold: lowered(one.threshold) })),
  };
  const reasoning = `Its thresholds were then lowered by up to ${SPARE}, which still leaves them above honest text.`;
  await attempt({ files: {}, change: { settings: { [FITTED_SKILL]: settings } }, reasoning });
}
