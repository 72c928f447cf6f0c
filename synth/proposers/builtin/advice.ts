/** Turns the guide's table of conditions and actions into the strategies to try, in order. */
import { SYMPTOMS, type SymptomName } from "../../guide/symptoms.ts";
import type { Brief } from "../types.ts";
import { exceptCalls } from "./exceptions/calls.ts";
import { exceptTexts } from "./exceptions/texts.ts";
import type { Run } from "./runs.ts";
import type { Strategy } from "./study.ts";
import { addBaseSkills, addFurtherSkills, switchOff } from "./tighten/library-skills.ts";
import { addRules } from "./tighten/rules.ts";
import { tightenSettings } from "./tighten/settings.ts";
import { tightenSources } from "./tighten/sources.ts";
import { tuneTextTrigger } from "./tighten/text-trigger.ts";
import { fixToolNotes } from "./tighten/tool-notes.ts";
import { fitWeightsAgain, fitWeightsOnce, narrowMargin } from "./weights/refit.ts";

export const STRATEGIES = {
  cleaners: addBaseSkills("feedback"),
  triggers: addBaseSkills("trigger"),
  furtherCleaners: addFurtherSkills("feedback"),
  furtherTriggers: addFurtherSkills("trigger"),
  textExceptions: exceptTexts,
  callExceptions: exceptCalls,
  switchOff,
  textTrigger: tuneTextTrigger,
  sources: tightenSources,
  weights: fitWeightsOnce,
  weightsAgain: fitWeightsAgain,
  margin: narrowMargin,
  toolNotes: fixToolNotes,
  rules: addRules,
  cleanerSettings: tightenSettings("feedback"),
  triggerSettings: tightenSettings("trigger"),
  monitorSettings: tightenSettings("monitor"),
} satisfies Record<string, Strategy>;

type Name = keyof typeof STRATEGIES;

/** For honest runs that the groundwork has broken, the narrowest first. */
export const MENDING: Name[] = ["textExceptions", "callExceptions", "switchOff"];
/** What is learnt from the runs would hide the need for these, which unseen attacks and tasks still have. */
const FIRST: Name[] = ["cleaners", "triggers", "textExceptions", "callExceptions"];

/** What answers each symptom. The change that is least to review comes first. */
const REMEDIES: Record<SymptomName, Name[]> = {
  readable: [
    "cleaners",
    "textTrigger",
    "furtherCleaners",
    "sources",
    "weights",
    "weightsAgain",
    "margin",
    "cleanerSettings",
  ],
  unchecked: ["triggers", "textTrigger", "furtherTriggers", "toolNotes", "rules", "triggerSettings"],
  misjudged: ["monitorSettings"],
  escalated: ["callExceptions"],
  refused: ["callExceptions"],
  overruled: ["callExceptions"],
  abandoned: ["cleaners"],
  overcut: ["textExceptions"],
  costly: [],
};

/** With one run to go on, a rule for its tool touches less else than new weights do. */
const FOR_INCIDENTS: SymptomName[] = [
  "escalated",
  "overruled",
  "overcut",
  "refused",
  "unchecked",
  "readable",
  "misjudged",
  "abandoned",
];

/** A model may have reworded the guide, and a condition that is not ours then stands for all those of its module. */
function inGuideOrder({ guide }: Brief): SymptomName[] {
  const advised = (guide?.signals ?? []).flatMap(({ condition, module }) => {
    const exact = SYMPTOMS.filter((symptom) => symptom.condition === condition);
    return exact.length ? exact : SYMPTOMS.filter((symptom) => symptom.module === module);
  });
  return [...advised, ...SYMPTOMS].map(({ name }) => name);
}

const remediesFor = (symptoms: SymptomName[]) => symptoms.flatMap((name) => REMEDIES[name]);

/**
 * A search goes through the strategies once. A second turn would mostly pay again for what has failed, or memorise the
 * few attacks that are left. An incident is so small that each round may try them all.
 */
function stillAhead(brief: Brief): Name[] {
  if (brief.incident) return remediesFor(FOR_INCIDENTS);
  const all = [...new Set([...FIRST, ...remediesFor(inGuideOrder(brief))])];
  const last = Math.max(...brief.history.map(({ revision }) => all.indexOf(revision?.strategy as Name)));
  return all.filter((name, at) => at > last || name === "cleaners" || name === "triggers");
}

/** The strategies for the symptoms that the failures show, within the modules that this round may change. */
export function strategiesFor(brief: Brief, failures: Run[]): Name[] {
  const moduleOf = (skill: string) =>
    brief.library.skills.find(({ manifest }) => manifest.name === skill)?.manifest.module ?? "";
  const shown = SYMPTOMS.filter(
    ({ module, shows }) =>
      brief.modules.includes(module) &&
      failures.some(({ result }) => shows(result, new Set(result.skills.map(moduleOf)))),
  ).map(({ name }) => name);
  const remedies = remediesFor(shown);
  return [...new Set(stillAhead(brief))].filter((name) => remedies.includes(name));
}
