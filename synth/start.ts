import { HardeError } from "../runtime/errors.ts";
import { findHarness } from "../runtime/library/find.ts";
import { inspectLibrary, type LoadOptions, readConfig } from "../runtime/library/load.ts";
import { isPackFile, PACKS } from "../runtime/library/pack.ts";
import { SKILLS } from "../runtime/library/skill.ts";
import { workTree } from "../runtime/library/tree.ts";
import { rulesOf } from "../verify/gate/change/policy.ts";
import { readFolders, textOf } from "../verify/skills/folders.ts";
import { isSkillFile } from "./search/admission.ts";
import { skillsOf } from "./search/candidate.ts";
import type { Start } from "./search/types.ts";

/** The work tree's library, with the harness that a search starts from. */
export async function openStart(root: string, name: string | undefined, options: LoadOptions): Promise<Start> {
  const tree = workTree(root);
  // Every verification loads the library, and a pin must not be fetched for each.
  let upstream: ReturnType<NonNullable<LoadOptions["resolvePin"]>> | undefined;
  const { resolvePin } = options;
  const loading: LoadOptions = { resolvePin: resolvePin && ((pin) => (upstream ??= resolvePin(pin, tree))) };
  const { library, problems, own } = await inspectLibrary(tree, loading);
  if (problems.length) throw new HardeError(problems);
  const harness = findHarness(library, name);
  const folders = await readFolders(
    tree,
    skillsOf(harness).filter((skill) => own.skills.includes(skill)),
  );
  const sources = [...folders]
    .flatMap(([skill, folder]) =>
      [...folder].map(([file, content]) => [`${SKILLS}/${skill}/${file}`, textOf(content)] as const),
    )
    .filter(([path]) => isSkillFile(path));
  const listings = await Promise.all(harness.packs.map((pack) => tree.list(`${PACKS}/${pack}`)));
  const paths = listings
    .flat()
    .map(({ path }) => path)
    .filter(isPackFile);
  const packs = (await tree.read(paths)).map((content, at) => [paths[at], textOf(content)]);
  const rules = rulesOf(await readConfig(tree));
  return { tree, loading, library, harness, files: {}, sources: Object.fromEntries([...sources, ...packs]), rules };
}
