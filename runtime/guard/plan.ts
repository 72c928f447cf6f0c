import { type LinkedSkill, linkSkill } from "../engine/index.ts";
import { HardeError } from "../errors.ts";
import { findHarness, findSkill } from "../library/find.ts";
import { type Harness, type HarnessEntry, type Library, MODULES, type Module } from "../library/types.ts";
import type { Program } from "../sandbox/sandbox.ts";
import type { GuardOptions } from "./types.ts";

export interface Step extends Program {
  skill: LinkedSkill;
  shadow: boolean;
}

/** One harness of one library, ready to run. */
export interface Plan {
  library: Library;
  harness: Harness;
  steps: Record<Module, Step[]>;
  options: GuardOptions;
}

export const asksModel = ({ steps }: Plan): boolean => steps.monitor.some(({ skill }) => skill.manifest.needsModel);

export function makePlan(library: Library, options: GuardOptions): Plan {
  const harness = findHarness(library, options.harness);
  const stepOf = ({ skill: name, settings, shadow }: HarnessEntry): Step => {
    const skill = linkSkill(findSkill(library, name), library, harness.packs);
    if (skill.manifest.needsModel && !options.model) {
      throw new HardeError({
        code: "needs-model",
        message: `the harness "${harness.name}" needs a monitor model, for ${name}`,
        fix: 'Pass `model` or --model, or set HARDE_MODEL. With an SDK adapter, `model: "agent"` uses the agent\'s own.',
      });
    }
    return { skill, settings, shadow, key: skill.digest + JSON.stringify(settings) };
  };
  const steps = Object.fromEntries(MODULES.map((module) => [module, harness.modules[module].map(stepOf)]));
  return { library, harness, steps: steps as Plan["steps"], options };
}
