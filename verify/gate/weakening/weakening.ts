import type { Change } from "../change.ts";
import type { Pair } from "../pairs.ts";
import type { Finding } from "../types.ts";
import { weakenedPolicy, weakenedUpstream } from "./config.ts";
import { weakenedFiles } from "./files.ts";
import { weakenedHarnesses } from "./harnesses.ts";
import { weakenedSkills } from "./skills.ts";

/** What the change loosens, other than suites. It is read off the files, so it shows even where no case covers it. */
export async function findWeakening(change: Change, pairs: Pair[]): Promise<Finding[]> {
  return [
    ...(await weakenedHarnesses(change, pairs)),
    ...weakenedPolicy(change),
    ...weakenedUpstream(change),
    ...weakenedFiles(change),
    ...(await weakenedSkills(change)),
  ];
}
