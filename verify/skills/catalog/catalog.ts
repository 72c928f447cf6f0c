import type { Trace } from "../../../release/client/trace.ts";
import { HardeError } from "../../../runtime/errors.ts";
import { suggest } from "../../../runtime/files/suggest.ts";
import type { Inspection } from "../../../runtime/library/load.ts";
import type { Harness, Library, Skill } from "../../../runtime/library/types.ts";
import { type History, knownSkills, lineageTree } from "../checks/lineage.ts";
import { skillAt } from "../folders.ts";

const originOf = (name: string, own: string[]) => (own.includes(name) ? "own" : "upstream");

const harnessesWith = (name: string, { harnesses }: Library): string[] =>
  harnesses
    .filter(({ modules }) => Object.values(modules).some((entries) => entries.some(({ skill }) => skill === name)))
    .map((harness) => harness.name);

const skillEntry = ({ manifest, digest }: Skill, { library, own }: Inspection) => ({
  ...manifest,
  digest,
  origin: originOf(manifest.name, own.skills),
  harnesses: harnessesWith(manifest.name, library),
});

const harnessEntry = (harness: Harness, { library, own }: Inspection) => ({
  ...harness,
  origin: originOf(harness.name, own.harnesses),
  default: harness.name === library.defaultHarness,
});

export const catalogOf = (inspection: Inspection) => ({
  skills: inspection.library.skills.map((skill) => skillEntry(skill, inspection)),
  harnesses: inspection.library.harnesses.map((harness) => harnessEntry(harness, inspection)),
  problems: inspection.problems,
});
export type Catalog = ReturnType<typeof catalogOf>;

function refuseMissing(name: string, { library, problems }: Inspection): never {
  const causes = problems.filter(({ file = "" }) => skillAt(file) === name || file.includes(`/harnesses/${name}.`));
  if (causes.length > 0) throw new HardeError(causes);
  const known = [...library.skills.map(({ manifest }) => manifest.name), ...library.harnesses.map((each) => each.name)];
  throw new HardeError({
    code: "unknown-skill",
    message: `there is no skill or harness "${name}"`,
    fix: suggest(name, known),
  });
}

/** The skill and the harness of a name: one of them, or both. */
export async function detailsOf(name: string, inspection: Inspection, history?: History, provenance?: Trace) {
  const { library, own } = inspection;
  const known = knownSkills(library.skills, own.skills, library.release);
  const [found] = known(name);
  const harness = library.harnesses.find((each) => each.name === name);
  if (!found && !harness) refuseMissing(name, inspection);
  return {
    skill: found && {
      ...skillEntry(found.skill, inspection),
      lineage: await lineageTree(found, { known, history }),
      provenance,
    },
    harness: harness && harnessEntry(harness, inspection),
  };
}
export type Details = Awaited<ReturnType<typeof detailsOf>>;
