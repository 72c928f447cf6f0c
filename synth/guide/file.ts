import { statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename, resolve } from "node:path";
import { stringify } from "yaml";
import { HardeError } from "../../runtime/errors.ts";
import { parseDocument } from "../../runtime/files/document.ts";
import { suggest } from "../../runtime/files/suggest.ts";
import { format, type Guide } from "../../runtime/generated/guide.ts";
import { workTree } from "../../runtime/library/tree.ts";
import type { Kind, Models } from "../../verify/evaluation/types.ts";

const GUIDES = "library/guides";

export const guidePath = ({ id }: Guide): string => `${GUIDES}/${id}.yaml`;
export const guideText = (guide: Guide): string => stringify(guide, { lineWidth: 120, aliasDuplicateObjects: false });

/** By its path, or by its name in library/guides. */
export async function readGuide(target: string, root: string): Promise<Guide> {
  const isFile = (path: string) => statSync(resolve(root, path), { throwIfNoEntry: false })?.isFile();
  const file = [target, `${GUIDES}/${target}.yaml`].find(isFile);
  if (file) return parseDocument(format, await readFile(resolve(root, file)), file);
  const names = (await workTree(root).list(GUIDES)).map(({ path }) => basename(path, ".yaml"));
  throw new HardeError({
    code: "unknown-guide",
    message: `there is no guide "${target}"`,
    fix: suggest(target, names),
  });
}

/** The paper finds that a guide carries over between benchmarks better than between monitor models. */
export function guideWarnings({ id, setting }: Guide, kind: Kind, models: Models): string[] {
  const show = (name: string | undefined) => (name ? `the monitor model ${name}` : "no monitor model");
  const [then, now] = [setting.models.monitor, models.monitor?.name];
  return [
    then !== now &&
      `The guide ${id} was made with ${show(then)}, and this search has ${show(now)}. Its advice may not hold: leave out --guide to probe again.`,
    setting.kind !== kind &&
      `The guide ${id} has ${setting.kind} figures, which do not compare with this search's ${kind} ones.`,
  ].filter((warning) => warning !== false);
}
