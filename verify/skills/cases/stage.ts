import type { Case } from "../../../runtime/generated/cases.ts";
import { findSkill } from "../../../runtime/library/find.ts";
import { resolveHarness } from "../../../runtime/library/harness.ts";
import type { Library, Pack, Skill } from "../../../runtime/library/types.ts";
import { givenVerdicts, standIn } from "./stand-ins.ts";

function build(skill: Skill, each: Case, verdicts: object, companions: Skill[], packs: Pack[]): Library {
  const { with: others = [], trust = {}, notes = {} } = each;
  const settings: Record<string, Record<string, unknown>> = Array.isArray(others) ? {} : { ...others };
  const skills = [...companions, skill];
  settings[skill.manifest.name] = each.settings ?? {};
  if (Object.keys(verdicts).length > 0) {
    skills.push(standIn);
    settings[standIn.manifest.name] = { verdicts };
  }
  const library = { release: "verify", defaultHarness: "case", skills, packs, harnesses: [] };
  const file = { add: skills.map(({ manifest }) => manifest.name), settings, trust, tools: notes };
  return { ...library, harnesses: [resolveHarness("case", file, library)] };
}

/**
 * Gives the library that a case runs on: the skill, its companions and the stand-in, in one harness. Cases with the
 * same set-up share one.
 */
export function stageFor(skill: Skill, source: Library): (each: Case) => Library {
  const built = new Map<string, Library>();
  return (each) => {
    const { with: others = [], settings, trust, notes } = each;
    const names = Array.isArray(others) ? others : Object.keys(others);
    const companions = names.filter((name) => name !== skill.manifest.name).map((name) => findSkill(source, name));
    const hasTrigger = companions.some(({ manifest }) => manifest.module === "trigger");
    const verdicts = givenVerdicts(each, skill.manifest.module === "monitor" && !hasTrigger);
    const key = JSON.stringify([others, settings, trust, notes, verdicts]);
    const library = built.get(key) ?? build(skill, each, verdicts, companions, source.packs);
    built.set(key, library);
    return library;
  };
}
