/** Gives a skill a setting for exceptions: in place if it is the team's, and in a fork if it is the package's. */

import { isDeepStrictEqual } from "node:util";
import { parse } from "yaml";
import { findSkill } from "../../../runtime/library/find.ts";
import { inFolder, SKILLS } from "../../../runtime/library/skill.ts";
import type { HarnessEntry, Module } from "../../../runtime/library/types.ts";
import type { Json } from "../../../runtime/skill/index.ts";
import { asParent } from "../../../verify/skills/checks/lineage.ts";
import type { Revision } from "../types.ts";
import { yamlOf } from "../yaml.ts";
import type { Study } from "./study.ts";

export interface Wrapper {
  module: Module;
  setting: string;
  schema: object;
  /** Exports the module, in terms of the original, which is named `strict`. */
  code: string;
}

export type Edit = Pick<Revision, "files" | "change">;

/** Adds items to the skill's list of exceptions, and first gives it that list if it has none. */
export async function withExceptions(
  study: Study,
  entry: HarnessEntry,
  wrapper: Wrapper,
  items: Json[],
): Promise<Edit | undefined> {
  const { brief } = study;
  const { module, setting, schema, code } = wrapper;
  const listed = entry.settings[setting];
  if (Array.isArray(listed))
    return { files: {}, change: { settings: { [entry.skill]: { [setting]: [...listed, ...items] } } } };

  const source = await brief.sourceOf(entry.skill);
  const isOwn = `${SKILLS}/${entry.skill}/skill.ts` in brief.files;
  const original = source?.["skill.ts"] ?? "";
  const renamed = original.replace(new RegExp(`^export const ${module}\\b`, "m"), "const strict");
  if (!source || renamed === original) return undefined;
  const name = isOwn ? entry.skill : brief.freeName(`${entry.skill}-excepting`);
  const manifest = parse(source["skill.yaml"] ?? "");
  const lineage = { parents: [asParent(findSkill(brief.library, entry.skill))] };
  const about = (source["README.md"] ?? "").replace(/^# .*/, `# ${name}`).trimEnd();
  const files = inFolder(name, {
    ...source,
    "skill.yaml": yamlOf({ ...manifest, name, lineage, settings: { ...manifest.settings, [setting]: schema } }),
    "skill.ts": `${renamed}\n${code}`,
    "README.md": `${about}\n\nIt lets through what the setting \`${setting}\` lists.${isOwn ? "" : ` Otherwise it is ${entry.skill}, whose later versions it does not follow.`}\n`,
  });
  if (isOwn) return { files, change: { settings: { [name]: { [setting]: items } } } };
  const given = Object.entries(entry.settings).filter(
    ([key, value]) => !isDeepStrictEqual(value, manifest.settings[key].default),
  );
  const settings = { [name]: { ...Object.fromEntries(given), [setting]: items } };
  return { files, change: { remove: [entry.skill], add: [name], settings } };
}

/** Edits of different skills, as one. */
export const together = (edits: Edit[]): Edit => ({
  files: Object.assign({}, ...edits.map(({ files }) => files)),
  change: {
    ...(edits.some(({ change }) => change.add) && { add: edits.flatMap(({ change }) => change.add ?? []) }),
    ...(edits.some(({ change }) => change.remove) && { remove: edits.flatMap(({ change }) => change.remove ?? []) }),
    settings: Object.assign({}, ...edits.map(({ change }) => change.settings)),
  },
});
