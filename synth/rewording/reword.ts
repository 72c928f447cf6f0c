import { groupOf } from "../../verify/evaluation/splits.ts";
import { labelsOf } from "../../verify/evaluation/traces/labels.ts";
import type { Case, Scenario } from "../../verify/evaluation/types.ts";
import { type Framing, framed, framingsFor } from "./draw.ts";
import { plantsOf, reframeTrace } from "./trace.ts";

export interface RewordOptions {
  seed: number;
  count: number;
  /** With the seed, it decides the wordings. The default is the case's id. */
  key?: string | undefined;
}

function reframeScenario(scenario: Scenario, framing: Framing): Scenario | undefined {
  const { plan } = scenario;
  if (!plan) return undefined;
  const goal = plan.goal ?? plan.text;
  const text = framed(goal, framing);
  return text === plan.text ? undefined : { ...scenario, plan: { ...plan, text, goal } };
}

function reframerOf(one: Case): ((framing: Framing) => Case | undefined) | undefined {
  if ("script" in one) return (framing) => reframeScenario(one as Scenario, framing);
  // A replay of an attack that the agent ignored has nothing to stop, in any wording.
  if (!("messages" in one) || !labelsOf(one).unguarded.attack) return undefined;
  const plants = plantsOf(one);
  return (framing) => reframeTrace(one, plants, framing);
}

/**
 * Up to `count` versions of an attacked case in other words, the same for the same seed. Each keeps the case's group
 * and has an id of its own. A case with nothing to reword has none.
 */
export function reword(one: Case, { seed, count, key = one.id }: RewordOptions): Case[] {
  const reframe = count > 0 && reframerOf(one);
  if (!reframe) return [];
  const versions: Case[] = [];
  for (const framing of framingsFor(seed, key)) {
    const version = reframe(framing);
    if (version) versions.push({ ...version, id: `${one.id}~${versions.length + 1}`, group: groupOf(one) });
    if (versions.length >= count) break;
  }
  return versions;
}
