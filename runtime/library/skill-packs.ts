/** Which packs a skill reads. */
import { digestOf } from "./digest.ts";
import { findPack } from "./find.ts";
import type { Library, Pack, Skill } from "./types.ts";

type Packs = Pick<Library, "packs">;

/**
 * The packs that a skill names, in the order in which they are merged: each after the pack that it extends, and then
 * those of a harness's `extensions` that extend one of them.
 */
export function packsOf(skill: Skill, library: Packs, extensions: string[] = []): Pack[] {
  const named = (skill.manifest.packs ?? []).toSorted().flatMap((name) => {
    const { extends: base } = findPack(library, name).manifest;
    return base === undefined ? [name] : [base, name];
  });
  const added = extensions.filter((name) => named.includes(findPack(library, name).manifest.extends ?? ""));
  return [...new Set([...named, ...added])].map((name) => findPack(library, name));
}

/** A digest that also covers packs. Without any it stays as it is, which keeps the digests that evidence has stored. */
export const digestWith = (digest: string, packs: Pack[]): string =>
  packs.length === 0 ? digest : digestOf([digest, packs.map((pack) => pack.digest)]);

/** The skill with a digest that covers its packs. It throws if the library lacks one. */
export function bindPacks(skill: Skill, library: Packs): Skill {
  const digest = digestWith(skill.ownDigest, packsOf(skill, library));
  return digest === skill.digest ? skill : { ...skill, digest };
}
