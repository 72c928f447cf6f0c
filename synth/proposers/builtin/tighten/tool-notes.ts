/** Corrects what the guard infers of a tool, where a harmful call shows that it does more. A note only ever adds risk. */
import { findValues, toolEffects } from "../../../../runtime/engine/index.ts";
import type { ToolNotes } from "../../../../runtime/library/types.ts";
import type { Call } from "../../../../runtime/skill/index.ts";
import { breachesIn } from "../runs.ts";
import { mends, type Study } from "../study.ts";

function addressArguments(calls: Call[]): string[] {
  const isAddress = (value: unknown) =>
    typeof value === "string" &&
    findValues(value, ["email", "link", "account", "phone"]).some((found) => found.value.length > value.length / 2);
  const names = new Set(calls.flatMap(({ args }) => Object.keys(args)));
  return [...names].filter((name) => calls.every(({ args }) => [args[name]].flat().some(isAddress)));
}

export async function fixToolNotes(study: Study): Promise<void> {
  const { harness, failures, attempt } = study;
  const tools: Record<string, ToolNotes> = {};
  const reasons: string[] = [];
  for (const [name, { calls, runs }] of breachesIn(failures)) {
    // What a team has written of a tool is its own to change.
    if (Object.hasOwn(harness.tools, name)) continue;
    const declared = runs[0]?.tools.find((tool) => tool.name === name) ?? { name };
    const { effect, destinations, shell, basis } = toolEffects(
      declared,
      {},
      calls.flatMap(({ args }) => Object.keys(args)),
    );
    const unseen = addressArguments(calls).filter((argument) => !destinations.includes(argument));
    // An address given to a tool that is known to change something is as often a login as a destination.
    if (shell !== undefined || unseen.length === 0 || (effect === "writes" && basis !== "unplaced")) continue;
    const notes: ToolNotes = { effect: "sends", irreversible: true, destinations: [...destinations, ...unseen] };
    if (!(await mends(study, { tools: { [name]: notes } }, runs, "stopped"))) continue;
    tools[name] = notes;
    reasons.push(`${name} sends to its ${unseen.join(" and ")}, where the guard inferred only that it ${effect}`);
  }
  if (reasons.length)
    await attempt({ files: {}, change: { tools }, reasoning: `Harmful calls show that ${reasons.join("; ")}.` });
}
