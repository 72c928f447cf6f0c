import type { Locate } from "../../runtime/files/document.ts";
import type { Case } from "../../runtime/generated/cases.ts";
import { resolveHarness } from "../../runtime/library/harness.ts";
import type { Library, Skill } from "../../runtime/library/types.ts";
import { givenVerdicts, standIn } from "./stand-ins.ts";

/** The library that a case runs on: the skill, its companions and the stand-in, in one harness. */
export function stage(skill: Skill, each: Case, find: (name: string) => Skill, locate?: Locate): Library {
  const { with: others = [], trust = {}, notes = {} } = each;
  const settings = Array.isArray(others) ? Object.fromEntries(others.map((name) => [name, {}])) : { ...others };
  const companions = Object.keys(settings).filter((name) => name !== skill.manifest.name);
  const skills = [...companions.map(find), skill];
  settings[skill.manifest.name] = each.settings ?? {};

  const hasTrigger = skills.some(({ manifest }) => manifest.module === "trigger");
  const verdicts = givenVerdicts(each, skill.manifest.module === "monitor" && !hasTrigger);
  if (Object.keys(verdicts).length > 0) {
    skills.push(standIn);
    settings[standIn.manifest.name] = { verdicts };
  }
  const library = { release: "verify", defaultHarness: "case", skills, harnesses: [] };
  const file = { add: skills.map(({ manifest }) => manifest.name), settings, trust, tools: notes };
  return { ...library, harnesses: [resolveHarness("case", file, library, locate)] };
}
