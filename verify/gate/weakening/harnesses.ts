import { CONFIG } from "../../../runtime/library/load.ts";
import type { Change } from "../change.ts";
import { contender, harnessFile, type Pair } from "../pairs.ts";
import { type Finding, weakening } from "../types.ts";

export async function weakenedHarnesses({ before, after }: Change, pairs: Pair[]): Promise<Finding[]> {
  const findings = pairs.flatMap(({ after: { harness }, file, differences, isNew }) =>
    differences
      .filter(({ weakens }) => weakens && !isNew)
      .map(({ text }) => weakening("harness-weakened", file, `${harness.name} ${text}`)),
  );
  for (const name of before.own.harnesses) {
    if (after.own.harnesses.includes(name) || contender(after.library, name)) continue;
    findings.push(
      weakening("harness-deleted", (await harnessFile(before, name)) ?? CONFIG, `the harness ${name} is deleted`),
    );
  }
  return findings;
}
