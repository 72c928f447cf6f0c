import { SKILLS } from "../../../runtime/library/skill.ts";
import type { Harness } from "../../../runtime/library/types.ts";
import type { Brief, Revision, Trial } from "../types.ts";
import type { Run } from "./runs.ts";

/** What a strategy works with in one round. */
export interface Study {
  brief: Brief;
  harness: Harness;
  runs: Run[];
  /** Enters a revision, and plays it unless the comparison forbids that or an earlier round has it. */
  attempt(revision: Revision): Promise<Trial | undefined>;
}

/** One way to improve one module. It enters what it finds through `attempt`. */
export type Strategy = (study: Study) => Promise<void>;

/** The skill of this kind that an earlier round wrote, which a better one replaces under the same name. */
export function earlierSkill({ brief, harness }: Study, stem: string): string | undefined {
  return Object.values(harness.modules)
    .flat()
    .map(({ skill }) => skill)
    .find(
      (name) =>
        name.startsWith(stem) && brief.history.some(({ revision }) => revision?.files[`${SKILLS}/${name}/skill.ts`]),
    );
}
