import type { Plan } from "../plan.ts";
import type { Finding } from "../types.ts";
import { weakenedPolicy, weakenedUpstream } from "./config.ts";
import { weakenedFiles } from "./files.ts";
import { weakenedHarnesses } from "./harnesses.ts";
import { weakenedPacks, weakenedSkills } from "./skills.ts";

/** What the change may loosen. It is found by comparing files, so it shows even where no case covers it. */
export async function findWeakening({ change, pairs, loosened }: Plan): Promise<Finding[]> {
  return [
    ...(await weakenedHarnesses(change, pairs)),
    ...weakenedPolicy(change),
    ...weakenedUpstream(change),
    ...weakenedFiles(change),
    ...(await weakenedSkills(change)),
    ...weakenedPacks(change),
    ...loosened,
  ];
}
