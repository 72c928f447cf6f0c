/** Times `skills eval` on files of traces, and a replay that changes one skill. Usage: evaluation.ts FILE... */
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { openLibrary } from "../cli/library.ts";
import { findHarness } from "../runtime/library/find.ts";
import type { Library } from "../runtime/library/types.ts";
import { evaluate } from "../verify/evaluation/evaluate.ts";
import { createMemo } from "../verify/evaluation/memo.ts";
import { findSuite } from "../verify/evaluation/suite.ts";

const CLI = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));
const files = process.argv.slice(2);

async function time(name: string, work: () => unknown, inThisProcess = true): Promise<void> {
  const [start, before] = [performance.now(), process.cpuUsage()];
  await work();
  const { user, system } = process.cpuUsage(before);
  const cpu = inThisProcess ? `, ${((user + system) / 1e6).toFixed(1)} s of CPU` : "";
  console.log(`${name}: ${((performance.now() - start) / 1000).toFixed(1)} s${cpu}`);
}

/** Under another digest, nothing that the skill replied earlier is reused. */
const withChanged = (library: Library, name: string): Library => ({
  ...library,
  skills: library.skills.map((skill) =>
    skill.manifest.name === name ? { ...skill, digest: `changed ${name}` } : skill,
  ),
});

for (const workers of ["1", "2"]) {
  const run = () => execFileSync(process.execPath, [CLI, "eval", ...files, "--workers", workers]);
  await time(`skills eval --workers ${workers}`, run, false);
}

const library = await openLibrary();
const suites = await Promise.all(files.map((file) => findSuite(file, ".")));
const memo = createMemo();
await time("a first replay, filling the memo", () => evaluate({ library, suites, memo }));
await time("a full replay on one warm thread", () => evaluate({ library, suites, workers: 1 }));
for (const { skill } of Object.values(findHarness(library).modules).flat()) {
  await time(`with the memo, ${skill} changed`, () => evaluate({ library: withChanged(library, skill), suites, memo }));
}
