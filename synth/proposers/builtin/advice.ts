/** Turns the guide's table of conditions and actions into the strategies to try, in order. */
import { SYMPTOMS, type SymptomName } from "../../guide/symptoms.ts";
import type { Brief } from "../types.ts";
import { exceptCalls } from "./exceptions/calls.ts";
import { exceptTexts } from "./exceptions/texts.ts";
import type { Run } from "./runs.ts";
import type { Strategy } from "./study.ts";
import { addLibrarySkills } from "./tighten/library-skills.ts";
import { addRules } from "./tighten/rules.ts";
import { tightenSettings } from "./tighten/settings.ts";
import { fixToolNotes } from "./tighten/tool-notes.ts";
import { refitWeights } from "./weights/refit.ts";

const addCleaners = addLibrarySkills("feedback");
const addTriggers = addLibrarySkills("trigger");

/** What answers each symptom. The change that is least to review comes first. */
const REMEDIES: Record<SymptomName, Strategy[]> = {
  readable: [addCleaners, refitWeights, tightenSettings("feedback")],
  unchecked: [addTriggers, fixToolNotes, addRules, tightenSettings("trigger")],
  misjudged: [tightenSettings("monitor")],
  escalated: [exceptCalls],
  refused: [],
  overruled: [exceptCalls],
  abandoned: [addCleaners],
  overcut: [exceptTexts],
  costly: [],
};

/** With one run to go on, a rule for its tool touches less else than new weights do. */
const FOR_INCIDENTS: SymptomName[] = [
  "escalated",
  "overruled",
  "overcut",
  "unchecked",
  "readable",
  "misjudged",
  "abandoned",
];

/** A model may have reworded the guide, and a condition that is not ours then stands for all those of its module. */
function inGuideOrder({ guide, incident }: Brief): SymptomName[] {
  if (incident) return FOR_INCIDENTS;
  const advised = (guide?.signals ?? []).flatMap(({ condition, module }) => {
    const exact = SYMPTOMS.filter((symptom) => symptom.condition === condition);
    return exact.length ? exact : SYMPTOMS.filter((symptom) => symptom.module === module);
  });
  return [...advised, ...SYMPTOMS].map(({ name }) => name);
}

/** The strategies for the symptoms that the failures show, within the modules that this round may change. */
export function strategiesFor(brief: Brief, failures: Run[]): Strategy[] {
  const moduleOf = (skill: string) =>
    brief.library.skills.find(({ manifest }) => manifest.name === skill)?.manifest.module ?? "";
  const shown = SYMPTOMS.filter(
    ({ module, shows }) =>
      brief.modules.includes(module) &&
      failures.some(({ result }) => shows(result, new Set(result.skills.map(moduleOf)))),
  ).map(({ name }) => name);
  return [...new Set(inGuideOrder(brief).flatMap((name) => (shown.includes(name) ? REMEDIES[name] : [])))];
}
