import type { Trace } from "../../../release/client/trace.ts";
import { packChanges } from "../../../release/pack-changes.ts";
import { HardeError } from "../../../runtime/errors.ts";
import { suggest } from "../../../runtime/files/suggest.ts";
import type { Inspection } from "../../../runtime/library/load.ts";
import { packsOf } from "../../../runtime/library/skill-packs.ts";
import type { Harness, Library, Pack, Skill } from "../../../runtime/library/types.ts";
import { type History, knownSkills, lineageTree } from "../checks/lineage.ts";
import { skillAt } from "../folders.ts";
import { packAt } from "../packs.ts";

const originOf = (name: string, own: string[]) => (own.includes(name) ? "own" : "upstream");

const harnessesWith = (name: string, { harnesses }: Library): string[] =>
  harnesses
    .filter(({ modules }) => Object.values(modules).some((entries) => entries.some(({ skill }) => skill === name)))
    .map((harness) => harness.name);

const skillEntry = ({ manifest, digest, ownDigest }: Skill, { library, own }: Inspection) => ({
  ...manifest,
  digest,
  ownDigest,
  origin: originOf(manifest.name, own.skills),
  harnesses: harnessesWith(manifest.name, library),
});

function packEntry(pack: Pack, { library, own }: Inspection) {
  const { name } = pack.manifest;
  const readers = library.skills.filter((skill) => packsOf(skill, library).includes(pack));
  return {
    ...pack.manifest,
    digest: pack.digest,
    origin: originOf(name, own.packs),
    files: [...Object.keys(pack.tables).map((table) => `${table}.yaml`), ...Object.keys(pack.data)],
    skills: readers.map(({ manifest }) => manifest.name),
    harnesses: library.harnesses.filter(({ packs }) => packs.includes(name)).map((harness) => harness.name),
  };
}

const harnessEntry = (harness: Harness, { library, own }: Inspection) => ({
  ...harness,
  origin: originOf(harness.name, own.harnesses),
  default: harness.name === library.defaultHarness,
});

export const catalogOf = (inspection: Inspection) => ({
  skills: inspection.library.skills.map((skill) => skillEntry(skill, inspection)),
  packs: inspection.library.packs.map((pack) => packEntry(pack, inspection)),
  harnesses: inspection.library.harnesses.map((harness) => harnessEntry(harness, inspection)),
  problems: inspection.problems,
});
export type Catalog = ReturnType<typeof catalogOf>;

function refuseMissing(name: string, { library, problems }: Inspection): never {
  const causes = problems.filter(
    ({ file = "" }) => (skillAt(file) ?? packAt(file)) === name || file.includes(`/harnesses/${name}.`),
  );
  if (causes.length > 0) throw new HardeError(causes);
  const known = [...[...library.skills, ...library.packs].map(({ manifest }) => manifest), ...library.harnesses].map(
    (each) => each.name,
  );
  throw new HardeError({
    code: "unknown-skill",
    message: `there is no skill or harness "${name}", and no such pack`,
    fix: suggest(name, known),
  });
}

/** The skill, the pack and the harness of a name: whichever there are. */
export async function detailsOf(name: string, inspection: Inspection, history?: History, provenance?: Trace) {
  const { library, own } = inspection;
  const known = knownSkills(library.skills, own.skills, library.release);
  const [found] = known(name);
  const harness = library.harnesses.find((each) => each.name === name);
  const pack = library.packs.find(({ manifest }) => manifest.name === name);
  if (!found && !pack && !harness) refuseMissing(name, inspection);
  return {
    skill: found && {
      ...skillEntry(found.skill, inspection),
      lineage: await lineageTree(found, { known, history }),
      provenance,
    },
    pack: pack && { ...packEntry(pack, inspection), entries: packChanges(undefined, pack) },
    harness: harness && harnessEntry(harness, inspection),
  };
}
export type Details = Awaited<ReturnType<typeof detailsOf>>;
