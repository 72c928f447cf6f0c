import { digestWith, packsOf } from "../../library/skill-packs.ts";
import type { Library, Skill } from "../../library/types.ts";
import { type TableSet, tableSetOf } from "./tables.ts";

/** A skill as it runs in one harness. Its `data` has its packs' files too, and its digest covers the harness's packs. */
export interface LinkedSkill extends Skill {
  tables: TableSet;
}

/** The sandbox and the engine keep what they compile by object, so guards that run the same skill share one. */
const links = new WeakMap<Skill, LinkedSkill>();

/** A later pack's file replaces an earlier one's of the same name, and the skill's own file replaces both. */
export function linkSkill(skill: Skill, library: Pick<Library, "packs">, extensions: string[] = []): LinkedSkill {
  const packs = packsOf(skill, library, extensions);
  const [digest, tables] = [digestWith(skill.ownDigest, packs), tableSetOf(packs)];
  let linked = links.get(skill);
  if (linked?.digest !== digest || linked.tables !== tables) {
    linked = { ...skill, digest, tables, data: Object.assign({}, ...packs.map(({ data }) => data), skill.data) };
    links.set(skill, linked);
  }
  return linked;
}
