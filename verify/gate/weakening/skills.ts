import { readDocument } from "../../../runtime/files/document.ts";
import { format } from "../../../runtime/generated/cases.ts";
import { digestOf } from "../../../runtime/library/digest.ts";
import { PACKS } from "../../../runtime/library/pack.ts";
import { SKILLS } from "../../../runtime/library/skill.ts";
import { overlay } from "../../../runtime/library/tree.ts";
import { counted } from "../../reports/report.ts";
import { type Folder, readFolders, textOf } from "../../skills/folders.ts";
import { verifyLibrary } from "../../skills/verify.ts";
import { type Change, changedFolders, type Side } from "../change/change.ts";
import { examples } from "../report/text.ts";
import { type Finding, weakening } from "../types.ts";
import { changedKeys } from "./strictness.ts";

const CASES = "cases.yaml";

/** Each case's name by its content, with the defaults folded in, so that renaming or moving one loosens nothing. */
function casesOf(folder: Folder | undefined): Map<string, string> {
  const { defaults, cases = [] } = readDocument(format, textOf(folder?.get(CASES)), CASES).value ?? {};
  return new Map(cases.map(({ name, ...rest }) => [digestOf({ ...defaults, ...rest }), name]));
}

/** The base's cases judge the new skill, so that a reviewer sees what the edit of a case covers up. */
async function loosenedCases({ after, loading }: Change, name: string, was: Folder, is: Folder): Promise<Finding[]> {
  const kept = casesOf(is);
  const lost = [...casesOf(was)].filter(([digest]) => !kept.has(digest)).map(([, title]) => title);
  if (lost.length === 0) return [];
  const file = `${SKILLS}/${name}/${CASES}`;
  const tree = overlay(after.tree, { [file]: textOf(was.get(CASES)) });
  const { problems } = await verifyLibrary(tree, { ...loading.after, names: [name], suites: [] });
  return [
    weakening("case-loosened", file, `${name} deletes or alters ${counted(lost.length, "case")}: ${examples(lost)}`),
    ...problems
      .filter((problem) => problem.file === file)
      .map(({ message }) => weakening("base-case-fails", file, `under the base's cases, ${message}`)),
  ];
}

/** New declarations in a manifest that exempt the skill from a check, in this change or a later one. */
function newExemptions({ before, after }: Change, name: string): Finding[] {
  const manifestIn = ({ library }: Side) => library.skills.find(({ manifest }) => manifest.name === name)?.manifest;
  const [was, is] = [manifestIn(before), manifestIn(after)];
  const literals = is?.declaredLiterals?.filter((literal) => !was?.declaredLiterals?.includes(literal)) ?? [];
  const directions = changedKeys(was?.stricter, is?.stricter)
    .filter(([, , direction]) => direction)
    .map(([path]) => path);
  const declared = (code: string, what: string, items: string[]) =>
    items.length ? [weakening(code, `${SKILLS}/${name}/skill.yaml`, `${name} ${what}: ${examples(items)}`)] : [];
  return [
    ...declared("literals-declared", "exempts literals from the check for copies", literals),
    ...declared("stricter-declared", "says which changes of a setting need no approval", directions),
  ];
}

export function weakenedPacks({ before, after }: Change): Finding[] {
  const declaredIn = ({ library }: Side, name: string) =>
    library.packs.find(({ manifest }) => manifest.name === name)?.manifest.declaredLiterals ?? [];
  return after.own.packs.flatMap((name) => {
    const literals = declaredIn(after, name).filter((literal) => !declaredIn(before, name).includes(literal));
    const message = `the pack ${name} exempts literals from the check for copies: ${examples(literals)}`;
    return literals.length ? weakening("literals-declared", `${PACKS}/${name}/pack.yaml`, message) : [];
  });
}

export async function weakenedSkills(change: Change): Promise<Finding[]> {
  const names = changedFolders(change, SKILLS);
  const [before, after] = await Promise.all([
    readFolders(change.before.tree, names),
    readFolders(change.after.tree, names),
  ]);
  const findings: Finding[] = [];
  for (const name of names) {
    const [was, is] = [before.get(name), after.get(name)];
    if (was && !is)
      findings.push(weakening("skill-deleted", `${SKILLS}/${name}/skill.yaml`, `the skill ${name} is deleted`));
    if (was && is) findings.push(...(await loosenedCases(change, name, was, is)));
    findings.push(...newExemptions(change, name));
  }
  return findings;
}
