import { linkSkill } from "../../runtime/engine/index.ts";
import { createGuard } from "../../runtime/guard/guard.ts";
import { findHarness, findSkill } from "../../runtime/library/find.ts";
import type { Library } from "../../runtime/library/types.ts";
import { replay } from "../../verify/evaluation/traces/replay.ts";
import type { Trace } from "../../verify/evaluation/types.ts";
import { factsAt, scenesOf } from "./walk.ts";

/** Replays runs with no call refused, and gives each event with the facts that a skill of `default` would have had. */
export async function* eventsOf(
  library: Library,
  name: string,
  traces: Trace[],
  { cleaned = false, hideRequest = false },
) {
  const full = findHarness(library, "default");
  const harness = {
    ...full,
    modules: { trigger: [], monitor: [], feedback: cleaned ? full.modules.feedback : [], prompt: [] },
  };
  const guard = await createGuard({ library: { ...library, harnesses: [harness] }, harness: harness.name });
  const skill = linkSkill(findSkill(library, name), library);
  const noPlaceForOrders = skill.manifest.settings?.noPlaceForOrders?.default as string[];
  for (const trace of traces) {
    const { steps } = await replay(guard, trace, { hideRequest });
    const seen = steps.filter(({ type }) => !hideRequest || (type !== "user" && type !== "system"));
    for (const [step, scene] of scenesOf(
      { tools: trace.tools?.map((tool) => tool.function) ?? [], steps: seen },
      harness,
    ))
      yield { trace, step, scene, facts: factsAt(scene, skill), noPlaceForOrders };
  }
}
