import { parseDocument, stringify } from "yaml";
import { HardeError } from "../../../runtime/errors.ts";
import { validate } from "../../../runtime/files/validate.ts";
import { format } from "../../../runtime/generated/skill.ts";
import { findSkill } from "../../../runtime/library/find.ts";
import type { Inspection } from "../../../runtime/library/load.ts";
import { suppliesTables } from "../../../runtime/library/pack.ts";
import { inFolder, loadSkill, SKILLS } from "../../../runtime/library/skill.ts";
import { workTree } from "../../../runtime/library/tree.ts";
import type { Module, Pack, Skill, Tree } from "../../../runtime/library/types.ts";
import { PACKAGE_ROOT } from "../../package.ts";
import { asParent } from "../checks/lineage.ts";
import { type Folder, readFolders, textOf } from "../folders.ts";
import { feedback } from "./templates/feedback.ts";
import { monitor } from "./templates/monitor.ts";
import { prompt } from "./templates/prompt.ts";
import { trigger } from "./templates/trigger.ts";

/** Files to write, by their path in the repository. */
export type Files = Record<string, string | Uint8Array>;

const TEMPLATES = { trigger, monitor, feedback, prompt };
const HINT = "# yaml-language-server: $schema=";

/** A first line with which editors complete and check a file that lies `depth` directories down. */
export const schemaHint = (schema: string, depth: number): string =>
  `${HINT}${"../".repeat(depth) || "./"}node_modules/harde/schemas/${schema}.schema.json\n`;

export function refuseName(name: string, { library, own }: Inspection): void {
  const flaw = validate(format, { name }).find(({ path }) => path[0] === "name");
  if (flaw) throw new HardeError({ code: "bad-name", message: flaw.message });
  if (own.skills.includes(name)) throw new HardeError({ code: "exists", message: `${SKILLS}/${name} exists already` });
  if (library.skills.some(({ manifest }) => manifest.name === name)) {
    const fix = `Choose another name. To change that skill, fork it: \`skills new my-${name} --from ${name}\`.`;
    throw new HardeError({ code: "shadows-upstream", message: `upstream already has a skill "${name}"`, fix });
  }
}

/** It names those of the library's packs that supply a table, so that its facts follow the current lists. */
export function newSkill(name: string, module: Module, packs: Pack[] = []): Files {
  const named = packs.filter(suppliesTables).map(({ manifest }) => manifest.name);
  const packsLine = named.length > 0 ? `packs: [${named.join(", ")}]\n` : "";
  const { summary, manifest, code, cases } = TEMPLATES[module];
  const head = stringify(
    { format: 1, name, version: "0.1.0", module, summary, maturity: "experimental" },
    { lineWidth: 0 },
  );
  return inFolder(name, {
    "skill.yaml": schemaHint("skill", 3) + head + packsLine + manifest,
    "skill.ts": code,
    "cases.yaml": `${schemaHint("cases", 3)}format: 1\n${cases}`,
    "README.md": `# ${name}\n\n${summary}\n`,
  });
}

/** A skill's files, from the tree or else from the package. A pinned release holds none. */
export async function sourceFolder({ manifest: { name }, ownDigest }: Skill, tree: Tree): Promise<Folder | undefined> {
  for (const home of [tree, workTree(PACKAGE_ROOT)]) {
    if ((await loadSkill(home, name))?.ownDigest === ownDigest) return (await readFolders(home, [name])).get(name);
  }
  return undefined;
}

/** A copy of a skill, the tree's own or upstream's, under a new name and with the original as its parent. */
export async function forkSkill(name: string, from: string, tree: Tree, { library, own }: Inspection): Promise<Files> {
  const original = (own.skills.includes(from) && (await loadSkill(tree, from))) || findSkill(library, from);
  const folder = await sourceFolder(original, tree);
  if (!folder) {
    throw new HardeError({
      code: "no-source",
      message: `the pinned release holds ${from} only in compiled form`,
      fix: `Copy its directory from upstream's repository, rename it, and list ${JSON.stringify(asParent(original))} under lineage.parents.`,
    });
  }
  const files = Object.fromEntries(folder) as Record<string, Uint8Array>;
  const withoutHint = (file: string) => textOf(files[file]).replace(/^# yaml-language-server:.*\n/, "");
  const manifest = parseDocument(withoutHint("skill.yaml"));
  const changes = { name, version: "0.1.0", maturity: "experimental", lineage: { parents: [asParent(original)] } };
  for (const [key, value] of Object.entries(changes)) manifest.set(key, value);
  return inFolder(name, {
    ...files,
    "skill.yaml": schemaHint("skill", 3) + manifest.toString({ lineWidth: 0, flowCollectionPadding: false }),
    "cases.yaml": schemaHint("cases", 3) + withoutHint("cases.yaml"),
    "README.md": textOf(files["README.md"]).replace(/^(# .*\n+)?/, `# ${name}\n\nA fork of ${from}.\n\n`),
  });
}
