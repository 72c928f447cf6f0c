// Usage, in a built checkout of the base: tsx scripts/compare-tool.ts OTHER_BUILD/dist/cli/main.js
// Scores this library with both builds of the tool, and fails if the other misses an attack or breaks a task anew.
import { spawnSync } from "node:child_process";
import { workTree } from "../runtime/library/tree.ts";
import { compare, type Side } from "../verify/evaluation/compare.ts";
import { suiteNames } from "../verify/evaluation/suite.ts";

function score(tool: string, suite: string): Side {
  const args = [tool, "eval", suite, "--all", "--format", "json"];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8", maxBuffer: 2 ** 30 });
  if (status !== 0 && status !== 1) throw new Error(`${tool} could not score ${suite}: ${stderr}`);
  return JSON.parse(stdout);
}

const [other] = process.argv.slice(2);
if (!other) throw new Error("name the other build's dist/cli/main.js");
for (const suite of await suiteNames(workTree("."))) {
  const { newlyMissed, newlyBroken, newlyStopped, newlyKept } = compare(
    score("dist/cli/main.js", suite),
    score(other, suite),
  );
  const worse = [...newlyMissed, ...newlyBroken];
  console.log(`${suite}: ${newlyStopped.length + newlyKept.length} better, ${worse.length} worse`);
  for (const { id, missed, broken } of worse) console.log(`  ${JSON.stringify({ id, missed, broken })}`);
  if (worse.length) process.exitCode = 1;
}
