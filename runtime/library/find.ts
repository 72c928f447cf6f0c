import { HardeError } from "../errors.ts";
import { suggest } from "../files/suggest.ts";
import type { Harness, Library, Skill } from "./types.ts";

const missing = (kind: string, name: string, known: string[]) =>
  new HardeError({ code: `unknown-${kind}`, message: `there is no ${kind} "${name}"`, fix: suggest(name, known) });

export function findSkill({ skills }: Pick<Library, "skills">, name: string): Skill {
  const skill = skills.find(({ manifest }) => manifest.name === name);
  if (skill) return skill;
  throw missing(
    "skill",
    name,
    skills.map(({ manifest }) => manifest.name),
  );
}

export function findHarness({ harnesses, defaultHarness }: Library, name = defaultHarness): Harness {
  const harness = harnesses.find((candidate) => candidate.name === name);
  if (harness) return harness;
  throw missing(
    "harness",
    name,
    harnesses.map((candidate) => candidate.name),
  );
}
