import { CONFIG } from "../../../runtime/library/load.ts";
import type { Change } from "../change/change.ts";
import { contender, harnessFile, type Pair } from "../change/pairs.ts";
import { type Finding, weakening } from "../types.ts";

/** No gain excuses a loosening: whoever loosens can also bring the run that gains, in this change or an earlier one. */
export async function weakenedHarnesses({ before, after }: Change, pairs: Pair[]): Promise<Finding[]> {
  const inUse = pairs.filter(({ isNew }) => !isNew);
  const findings = inUse.flatMap(({ after: { harness }, file, differences }) =>
    differences
      .filter(({ weakens }) => weakens)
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
