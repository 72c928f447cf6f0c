import { PACKS } from "../../runtime/library/pack.ts";
import { SKILLS } from "../../runtime/library/skill.ts";
import { counted, type Report } from "../reports/report.ts";
import type { Verification } from "./verify.ts";

function summaryOf({ skills, packs, problems }: Verification): string {
  const failed = skills.filter(({ passed }) => !passed).length;
  const cases = skills.reduce((sum, skill) => sum + skill.cases, 0);
  const found = counted(problems.length, "problem");
  if (failed > 0) return `${found}: ${failed} of ${counted(skills.length, "skill")} failed`;
  if (problems.length > 0) return found;
  const withPacks = packs.length > 0 ? `, and ${counted(packs.length, "pack")}` : "";
  if (skills.length > 0) return `${counted(skills.length, "skill")} and ${counted(cases, "case")} passed${withPacks}`;
  return packs.length > 0 ? `${counted(packs.length, "pack")} passed` : "no skill has changed";
}

export const reportOf = (verification: Verification): Report => ({
  title: "skills verify",
  summary: summaryOf(verification),
  subjects: [
    ...verification.skills.map(({ name }) => ({ name, path: `${SKILLS}/${name}` })),
    ...verification.packs.map(({ name }) => ({ name: `pack ${name}`, path: `${PACKS}/${name}` })),
  ],
  problems: verification.problems,
});
