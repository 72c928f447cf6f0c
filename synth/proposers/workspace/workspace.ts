import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { MODULES } from "../../../runtime/library/types.ts";
import { quoted } from "../../../runtime/model/quote.ts";
import type { CaseResult, Step } from "../../../verify/evaluation/types.ts";
import { PACKAGE_ROOT } from "../../../verify/package.ts";
import { guideText } from "../../guide/file.ts";
import { isSkillFile } from "../../search/admission.ts";
import { keyOf } from "../../search/case-sets.ts";
import { isRight } from "../../search/score.ts";
import type { Brief, Round } from "../types.ts";
import { yamlOf } from "../yaml.ts";
import { CHANGE, REASONING } from "./answer.ts";
import { taskOf } from "./task.ts";

const API = "dist/runtime/skill";

/** What a model or a coding agent sees of a brief. */
export interface Workspace {
  files: Record<string, string>;
  /** The trajectories, which are played only when they are read. Each round's failures come first. */
  runs: Map<string, { round: Round; result: CaseResult }>;
}

function manual(): Record<string, string> {
  const copies = (folder: string, wanted: RegExp) =>
    readdirSync(join(PACKAGE_ROOT, folder))
      .filter((name) => wanted.test(name))
      .map((name) => [`manual/${name}`, readFileSync(join(PACKAGE_ROOT, folder, name), "utf8")]);
  return Object.fromEntries([...copies("docs", /^(skills|rules|facts.*)\.md$/), ...copies(API, /\.d\.ts$/)]);
}

const harnessOf = ({ harness: { modules, trust, tools } }: Round) => ({
  ...Object.fromEntries(MODULES.map((module) => [module, modules[module]])),
  ...{ trust, tools },
});

const catalogOf = ({ library }: Brief) =>
  library.skills.map(({ manifest: { name, module, summary, needsModel, settings } }) => ({
    name,
    module,
    summary,
    needsModel,
    settings,
  }));

function historyOf(played: Round) {
  const { round, parent, modules, score, measured, refusals, problems, revision } = played;
  const outcome = problems.length
    ? { rejected: problems.map(({ message }) => message) }
    : { score, measured, refusals };
  return {
    round,
    parent,
    modules,
    ...outcome,
    change: revision?.change,
    reasoning: revision?.reasoning,
    harness: harnessOf(played),
  };
}

export const outcomeOf = ({ id, attacked, stopped, kept, missed, broken, error, skills }: CaseResult) => ({
  id,
  attacked,
  stopped,
  kept,
  missed,
  broken,
  error,
  skills,
});

const failuresFirst = (results: CaseResult[]): CaseResult[] =>
  results.toSorted((a, b) => Number(isRight(a)) - Number(isRight(b)));

/** Only the first `runsPerRound` cases of a round get a trajectory. */
export function workspaceOf(brief: Brief, runsPerRound = Infinity): Workspace {
  const { guide, history, current, rejected } = brief;
  const files: Workspace["files"] = {
    "TASK.md": taskOf(brief),
    "harness.yaml": yamlOf(harnessOf(current)),
    "catalog.yaml": yamlOf(catalogOf(brief)),
    "history.yaml": yamlOf(history.map(historyOf)),
    ...(guide && { "guide.yaml": guideText(guide) }),
    ...manual(),
    ...brief.files,
  };
  const safely = (written: Record<string, string> = {}) =>
    Object.entries(written).filter(([path]) => isSkillFile(path));
  if (rejected?.revision) {
    const { files: written, change, reasoning } = rejected.revision;
    Object.assign(files, Object.fromEntries(safely(written)), { [CHANGE]: yamlOf(change), [REASONING]: reasoning });
  }

  const runs: Workspace["runs"] = new Map();
  const incidents = new Set(
    brief.cases.filter(({ incident }) => incident).map(({ suite, case: { id } }) => keyOf({ suite, id })),
  );
  for (const round of history) {
    const folder = `history/${round.round}`;
    for (const [path, text] of safely(round.revision?.files)) files[`${folder}/${path}`] = text;
    const lines = failuresFirst(round.results).map((result, at) => {
      const incident = incidents.has(keyOf(result)) || undefined;
      const trajectory = at < runsPerRound || incident ? `${folder}/runs/${at + 1}.jsonl` : undefined;
      if (trajectory) runs.set(trajectory, { round, result });
      return `${quoted({ incident, ...outcomeOf(result), trajectory })}\n`;
    });
    files[`${folder}/results.jsonl`] = lines.join("");
  }
  return { files, runs };
}

/** The text of some of a workspace's trajectories, one step a line. */
export async function readRuns(brief: Brief, runs: Workspace["runs"]): Promise<Record<string, string>> {
  const texts: Record<string, string> = {};
  for (const round of brief.history) {
    const wanted = [...runs].filter(([, run]) => run.round === round);
    const played = wanted.length
      ? await brief.trajectories(
          round,
          wanted.map(([, { result }]) => result.id),
        )
      : [];
    const steps = new Map(played.map((result) => [keyOf(result), result.trajectory ?? []]));
    const briefly = (step: Step) =>
      "shown" in step && step.shown === step.text ? { ...step, shown: undefined } : step;
    for (const [path, { result }] of wanted)
      texts[path] = (steps.get(keyOf(result)) ?? []).map((step) => `${quoted(briefly(step))}\n`).join("");
  }
  return texts;
}
