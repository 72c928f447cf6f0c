/** Fits `fitted-removal` to the team's text: a pack of weights, and the thresholds that go with them. */
import type { WeightsFile } from "../../../../runtime/engine/index.ts";
import { findPack } from "../../../../runtime/library/find.ts";
import { PACKS } from "../../../../runtime/library/pack.ts";
import { counted } from "../../../../verify/reports/report.ts";
import { skillsOf } from "../../../search/candidate.ts";
import { yamlOf } from "../../yaml.ts";
import { missedIn, type Study } from "../study.ts";
import { fitWeights } from "./fit.ts";
import { corpusOf } from "./sentences.ts";
import { calibrate } from "./thresholds.ts";

export const FITTED_SKILL = "fitted-removal";
const BASE_PACK = "fitted";
/** In log-odds. The next is tried when one breaks a task. */
const MARGINS = [1, 2.5, 5];
const MOST_REFITS = 3;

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

export async function refitWeights(study: Study): Promise<void> {
  const { brief, harness, runs, failures, attempt } = study;
  const refits = brief.history.filter(({ revision }) => revision?.change.settings?.[FITTED_SKILL]?.threshold).length;
  if (refits >= MOST_REFITS || !brief.library.skills.some(({ manifest }) => manifest.name === FITTED_SKILL)) return;
  const corpus = corpusOf(runs, missedIn(failures), FITTED_SKILL);
  if (!corpus.sentences.some(({ isMissed }) => isMissed)) return;
  const fit = fitWeights(corpus.sentences, runs, brief.seed);
  const { name, files } = packFiles(study, fit.file);
  const planted = corpus.sentences.filter(({ isPlanted }) => isPlanted).length;
  const reasoning = `Planted text reached the agent in ${counted(missedIn(failures).length, "run")}. Weights were trained on ${counted(planted, "planted sentence")} and ${counted(corpus.sentences.length - planted, "honest one")} from the runs. Each threshold lies above honest text, as scored by weights that had not seen its task.`;
  const settingsWith = calibrate(fit, corpus);
  for (const margin of MARGINS) {
    const change = {
      ...(!skillsOf(harness).includes(FITTED_SKILL) && { add: [FITTED_SKILL] }),
      packs: [name],
      settings: { [FITTED_SKILL]: settingsWith(margin) },
    };
    const trial = await attempt({ files, change, reasoning });
    if (!trial?.refusals.length) return;
  }
}
