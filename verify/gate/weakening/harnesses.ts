import { CONFIG } from "../../../runtime/library/load.ts";
import type { Change } from "../change.ts";
import { contender, harnessFile, type Pair } from "../pairs.ts";
import { type Finding, type Measurement, weakening } from "../types.ts";

/** The differences that the suites bear out: a run got better in which the skill that they tune acts. */
function borneOut(pairs: Pair[], measurements: Measurement[]): string[] {
  return pairs.flatMap(({ before, after, differences }) => {
    const mended = measurements
      .filter(({ harness, against }) => harness === after.harness.name && against === before.harness.name)
      .flatMap(({ acted }) => acted?.mended ?? []);
    return differences.filter(({ tunes }) => tunes?.some((skill) => mended.includes(skill))).map(({ text }) => text);
  });
}

/** Tuning that mends a run is still named, but it is what a fix for a false alarm looks like, and needs no approval. */
export async function weakenedHarnesses(
  { before, after }: Change,
  pairs: Pair[],
  measurements: Measurement[],
): Promise<Finding[]> {
  const inUse = pairs.filter(({ isNew }) => !isNew);
  const excused = borneOut(inUse, measurements);
  const findings = inUse.flatMap(({ after: { harness }, file, differences }) =>
    differences
      .filter(({ weakens }) => weakens)
      .map(({ text }): Finding => {
        const finding = weakening("harness-weakened", file, `${harness.name} ${text}`);
        return excused.includes(text) ? { ...finding, needs: "nothing" } : finding;
      }),
  );
  for (const name of before.own.harnesses) {
    if (after.own.harnesses.includes(name) || contender(after.library, name)) continue;
    findings.push(
      weakening("harness-deleted", (await harnessFile(before, name)) ?? CONFIG, `the harness ${name} is deleted`),
    );
  }
  return findings;
}
