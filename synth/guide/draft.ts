import type { Advice } from "../../runtime/generated/guide.ts";
import { FIGURE_KEYS, FIGURES } from "../../verify/evaluation/wording.ts";
import { counted } from "../../verify/reports/report.ts";
import { shortHash } from "../../verify/short-hash.ts";
import type { Guide, Searched } from "../proposers/types.ts";
import type { CaseSet } from "../search/case-sets.ts";
import { play } from "../search/play.ts";
import type { PlayedRound, Setting } from "../search/types.ts";
import { objectionTo, showShare } from "../search/wording.ts";
import { MODULE_FACTS } from "./modules.ts";
import { SYMPTOMS, type Symptom } from "./symptoms.ts";

type Counts = Map<Symptom, number>;
type Probes = Partial<Record<Searched, PlayedRound>>;

async function countSymptoms(setting: Setting, set: CaseSet, { candidate, problems }: PlayedRound): Promise<Counts> {
  const { results } = problems.length
    ? { results: [] }
    : await play(setting, candidate, set, { trajectories: "failures" });
  const moduleOf = (skill: string) =>
    candidate.library.skills.find(({ manifest }) => manifest.name === skill)?.manifest.module ?? "";
  const runs = results.map((result) => [result, new Set(result.skills.map(moduleOf))] as const);
  return new Map(SYMPTOMS.map((symptom) => [symptom, runs.filter((run) => symptom.shows(...run)).length]));
}

function effectsOf({ measured: before }: PlayedRound, probe: PlayedRound | undefined): string {
  if (!probe || probe.problems.length) return "Not measured.";
  const moves = FIGURE_KEYS.map(
    (figure) => `${FIGURES[figure]} from ${showShare(before[figure])} to ${showShare(probe.measured[figure])}`,
  );
  const refusal = probe.refusals.length ? " As it stood, the gate's policy would have refused it." : "";
  return `Its probe moved ${moves.join(", ")}, and monitor calls from ${before.monitorCalls} to ${probe.measured.monitorCalls}.${refusal}`;
}

function adviceFor(
  module: Searched,
  initial: PlayedRound,
  probe: PlayedRound | undefined,
  before: Counts,
  after?: Counts,
): Advice {
  const own = SYMPTOMS.filter((symptom) => symptom.module === module);
  const seen = own.filter((symptom) => before.get(symptom) || after?.get(symptom));
  const played = probe && probe.problems.length === 0;
  const frequency = (symptom: Symptom) =>
    `${counted(before.get(symptom) ?? 0, "run")} at first${played ? `, ${after?.get(symptom)} with the probe` : ""}`;
  const { contract, space, boundaries } = MODULE_FACTS[module];
  return {
    tried: (played ? probe.revision?.reasoning : probe && objectionTo(probe)) ?? "The proposer had no design for it.",
    ...(played && { measured: probe.measured }),
    contract,
    space,
    failureModes: seen.map((symptom) => `${symptom.condition} (${frequency(symptom)})`),
    selectWhen: own.map(({ condition }) => condition),
    effects: effectsOf(initial, probe),
    boundaries,
    directions: seen.map(({ action }) => action),
  };
}

export const named = (guide: Guide): Guide => ({
  ...guide,
  id: `${guide.setting.kind}-${shortHash({ ...guide, id: "" }, 8)}`,
});

/** A whole guide from the probes' figures and trajectories alone. The module whose probe gained most comes first. */
export async function draftGuide(
  setting: Setting,
  set: CaseSet,
  initial: PlayedRound,
  modules: Searched[],
  probes: Probes,
): Promise<Guide> {
  const before = await countSymptoms(setting, set, initial);
  const advice: Guide["modules"] = {};
  for (const module of modules) {
    const probe = probes[module];
    advice[module] = adviceFor(module, initial, probe, before, probe && (await countSymptoms(setting, set, probe)));
  }
  const gain = ({ module }: Symptom) => advice[module]?.measured?.ss ?? initial.score;
  const signals = SYMPTOMS.filter(({ module }) => modules.includes(module))
    .sort((a, b) => gain(b) - gain(a) || (before.get(b) ?? 0) - (before.get(a) ?? 0))
    .map(({ name, shows, ...signal }) => signal);
  const models = Object.entries(setting.models).flatMap(([role, model]) => (model ? [[role, model.name]] : []));
  return {
    format: 1,
    id: "draft",
    setting: {
      kind: setting.kind,
      suites: [...new Set(set.suites.map(({ name }) => name))],
      cases: set.cases.length,
      harness: initial.harness.name,
      proposer: setting.proposer.name,
      models: Object.fromEntries(models),
    },
    initial: initial.measured,
    modules: advice,
    signals,
  };
}
