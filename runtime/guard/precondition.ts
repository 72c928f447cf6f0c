import { type Facts, memo, type Scene } from "../engine/index.ts";
import { budgetFor, FUEL } from "../sandbox/meter.ts";
import type { Hook } from "../sandbox/protocol.ts";
import type { Effects } from "../skill/index.ts";
import type { Step } from "./plan.ts";

function isSomething(answer: unknown): boolean {
  if (Array.isArray(answer)) return answer.length > 0;
  return typeof answer === "object" && answer ? Object.keys(answer).length > 0 : Boolean(answer);
}

/** An argument such as `$threshold` stands for that setting. */
const questionsOf = memo(({ skill, settings }: Step) => {
  const filled = (_key: string, value: unknown) =>
    typeof value === "string" && value.startsWith("$") && Object.hasOwn(settings, value.slice(1))
      ? settings[value.slice(1)]
      : value;
  return skill.manifest.when?.facts?.map((fact) => {
    const [name, ...args] = typeof fact === "string" ? [fact] : fact;
    return { name, args: JSON.stringify(args, filled) };
  });
});

/** Whether an event meets a skill's `when`. Most do not, and then the sandbox is not entered. */
export function concerns(step: Step, hook: Hook, scene: Scene, facts: Facts, size: number): boolean {
  const { skill } = step;
  const { when } = skill.manifest;
  if (!when || hook === "refusal" || hook === "prompt" || when.except?.some((name) => name === hook)) return true;
  let fuel = budgetFor(size);
  const charge = (characters: number) => {
    fuel -= FUEL.perRequest + characters * FUEL.perCharacterScanned;
    if (fuel < 0) throw new Error("the facts in its `when` ran past its budget");
  };
  const asker = { skill, charge };
  if (when.effects && scene.call && !when.effects.includes((facts(asker, "effects", "[]") as Effects).effect))
    return false;
  return questionsOf(step)?.some(({ name, args }) => isSomething(facts(asker, name, args))) ?? true;
}
