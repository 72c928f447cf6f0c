/** Walks through a run as the guard did, so that a learner can ask for the facts that a skill would have had. */

import { FACT_NAMES, factsOf, linkSkill, type Scene } from "../../runtime/engine/index.ts";
import { packs } from "../../runtime/generated/bundled-tables.ts";
import type { Passage, Tool } from "../../runtime/guard/types.ts";
import { History } from "../../runtime/history/history.ts";
import type { Harness, Skill } from "../../runtime/library/types.ts";
import type { Call, Facts, Removal } from "../../runtime/skill/index.ts";
import { removedFrom } from "../../verify/evaluation/traces/removed.ts";
import type { Step } from "../../verify/evaluation/types.ts";

export type TextStep = Extract<Step, { shown: string }>;
export type CallStep = Extract<Step, { type: "call" }>;

/** Each scene holds only until the next one is taken. */
export function* scenesOf(
  { tools, steps }: { tools: Tool[]; steps: Step[] },
  harness: Harness,
): Generator<[CallStep | TextStep, Scene]> {
  const history = new History();
  const ran = new Map<string, Call>();
  const add = (passage: Omit<Passage, "removed">, removed: Removal[] = []) =>
    history.apply({ type: "passage", passage: { ...passage, removed }, decisions: [] });
  history.apply({ type: "tools", tools });
  for (const step of steps) {
    if (step.type === "system" || step.type === "user") {
      add({ source: step.type, trusted: harness.trust[step.type], text: step.text });
    } else if (step.type === "call") {
      const { call, verdict } = step;
      yield [step, { history, harness, call }];
      history.apply({ type: "call", call, outcome: { verdict, decisions: [] } });
      if (verdict === "allow") ran.set(call.id, call);
    } else if (step.type === "input" || (step.type === "result" && ran.has(step.id))) {
      const call = step.type === "result" ? ran.get(step.id) : undefined;
      const trusted = call !== undefined && harness.tools[call.name]?.trusted === true;
      const text = {
        source: call ? ("result" as const) : ("input" as const),
        from: step.name,
        trusted,
        text: step.text,
      };
      yield [step, { history, harness, call, text: { ...text, length: step.text.length } }];
      add({ ...text, call: call?.id }, removedFrom(step));
    }
  }
}

/** The facts as a skill calls them. Those that read a skill's own files need the skill. */
export function factsAt(
  scene: Scene,
  skill = linkSkill({ manifest: { name: "", packs: packs.map(({ manifest }) => manifest.name) } } as Skill, { packs }),
): Facts {
  const ask = factsOf(scene);
  const asker = { skill, charge() {} };
  const fact = (name: string) => [name, (...args: unknown[]) => ask(asker, name, JSON.stringify(args))];
  return Object.fromEntries(FACT_NAMES.map(fact));
}
