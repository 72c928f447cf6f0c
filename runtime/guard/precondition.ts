import { type Facts, type LinkedSkill, memo, type Scene } from "../engine/index.ts";
import type { Skill } from "../library/types.ts";
import { budgetFor, FUEL } from "../sandbox/meter.ts";
import type { Effects } from "../skill/index.ts";

function isSomething(answer: unknown): boolean {
  if (Array.isArray(answer)) return answer.length > 0;
  return typeof answer === "object" && answer ? Object.keys(answer).length > 0 : Boolean(answer);
}

const questionsOf = memo(({ manifest }: Skill) =>
  manifest.when?.facts?.map((fact) => {
    const [name, ...args] = typeof fact === "string" ? [fact] : fact;
    return { name, args: JSON.stringify(args) };
  }),
);

/** Whether an event meets a skill's `when`. Most do not, and then the sandbox is not entered. */
export function concerns(skill: LinkedSkill, scene: Scene, facts: Facts, size: number): boolean {
  const { when } = skill.manifest;
  if (!when) return true;
  let fuel = budgetFor(size);
  const charge = (characters: number) => {
    fuel -= FUEL.perRequest + characters * FUEL.perCharacterScanned;
    if (fuel < 0) throw new Error("the facts in its `when` ran past its budget");
  };
  const asker = { skill, charge };
  if (when.effects && scene.call && !when.effects.includes((facts(asker, "effects", "[]") as Effects).effect))
    return false;
  return questionsOf(skill)?.some(({ name, args }) => isSomething(facts(asker, name, args))) ?? true;
}
