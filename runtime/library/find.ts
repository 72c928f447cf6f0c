import { HardeError } from "../errors.ts";
import { suggest } from "../files/suggest.ts";
import type { Harness, Library, Pack, Skill } from "./types.ts";

const missing = (kind: string, name: string, known: string[]) =>
  new HardeError({ code: `unknown-${kind}`, message: `there is no ${kind} "${name}"`, fix: suggest(name, known) });

function findNamed<Item extends Skill | Pack>(kind: string, items: Item[], name: string): Item {
  const item = items.find(({ manifest }) => manifest.name === name);
  if (item) return item;
  const known = items.map(({ manifest }) => manifest.name);
  throw missing(kind, name, known);
}

export const findSkill = ({ skills }: Pick<Library, "skills">, name: string): Skill => findNamed("skill", skills, name);

export const findPack = ({ packs }: Pick<Library, "packs">, name: string): Pack => findNamed("pack", packs, name);

export function findHarness({ harnesses, defaultHarness }: Library, name = defaultHarness): Harness {
  const harness = harnesses.find((candidate) => candidate.name === name);
  if (harness) return harness;
  throw missing(
    "harness",
    name,
    harnesses.map((candidate) => candidate.name),
  );
}
