import type { Facts } from "../facts/facts.ts";
import type { Scene } from "../facts/scene.ts";
import type { Skill } from "../library/types.ts";
import { budgetFor, FUEL } from "../sandbox/meter.ts";
import type { Effects } from "../skill/index.ts";

const isSomething = (answer: unknown) =>
  typeof answer === "object" && answer ? Object.keys(answer).length > 0 : Boolean(answer);

/** Whether an event meets a skill's `when`. Most do not, and then the sandbox is not entered. */
export function concerns(skill: Skill, scene: Scene, facts: Facts, size: number): boolean {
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
  const finds = (fact: string | [string, ...unknown[]]) =>
    isSomething(
      typeof fact === "string" ? facts(asker, fact, "[]") : facts(asker, fact[0], JSON.stringify(fact.slice(1))),
    );
  return when.facts?.some(finds) ?? true;
}
