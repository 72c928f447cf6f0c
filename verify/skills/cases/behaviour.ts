import { setImmediate } from "node:timers/promises";
import type { Problem } from "../../../runtime/errors.ts";
import { SKILLS } from "../../../runtime/library/skill.ts";
import type { Skill } from "../../../runtime/library/types.ts";
import { Sandbox } from "../../../runtime/sandbox/sandbox.ts";
import type { Folder } from "../folders.ts";
import { readCaseFile } from "./case-file.ts";
import { checkRepeats, runCases, type Trial } from "./run.ts";

export interface Behaviour {
  problems: Problem[];
  cases: number;
  budget: number;
}

/** Reads each folder's cases and, if its skill has loaded, plays them twice, in two sandboxes. */
export async function checkBehaviour(
  folders: Map<string, Folder>,
  loaded: Skill[],
  library: Trial["library"],
): Promise<Map<string, Behaviour>> {
  const skills = new Map(loaded.map((skill) => [skill.manifest.name, skill]));
  const [first, second] = [new Sandbox(), new Sandbox()];
  const results = new Map<string, Behaviour>();
  for (const [name, folder] of folders) {
    // Cases never yield to the event loop, so this lets it read the output of the compiler and of git meanwhile.
    await setImmediate();
    const [skill, content] = [skills.get(name), folder.get("cases.yaml")];
    if (!content) continue;
    const file = readCaseFile(content, `${SKILLS}/${name}/cases.yaml`);
    const result = { problems: file.problems, cases: file.cases.length, budget: 0 };
    results.set(name, result);
    if (!skill || file.problems.length > 0) continue;
    const trial = { skill, file, library };
    const { problems, runs, budget } = await runCases(trial, first);
    Object.assign(result, { budget, problems: [...problems, ...(await checkRepeats(trial, runs, second))] });
  }
  return results;
}
