import { SUITES } from "../../verify/evaluation/suite.ts";
import { changedFolders } from "../../verify/gate/change/change.ts";
import { changesOf } from "../../verify/gate/change/summary.ts";
import type { Plan } from "../../verify/gate/plan.ts";
import { examples } from "../../verify/gate/report/text.ts";

export const branchFor = (names: string[]) =>
  `harde/${names
    .slice(0, 3)
    .map((name) => name.replace(/[^\w-]+/g, "-"))
    .join("+")
    .slice(0, 120)}`;

/** A title, and a branch that stays the same while the same things are being changed. */
export async function namesFor({ change, pairs }: Plan): Promise<{ title: string; branch: string }> {
  const { skills, packs, harnesses, upstream } = await changesOf(change, pairs);
  if (upstream)
    return { title: `Move the upstream from ${upstream.before} to ${upstream.after}`, branch: branchFor(["upgrade"]) };
  const skillVerb = skills.every(({ before }) => !before)
    ? "Add"
    : skills.every(({ after }) => !after)
      ? "Delete"
      : "Change";
  const subjects: [verb: string, noun: string, names: string[]][] = [
    [skillVerb, "skill", skills.map(({ name }) => name)],
    ["Change", "pack", packs.map(({ name }) => name)],
    ["Change", "harness", harnesses.map(({ name }) => name)],
    ["Change", "suite", changedFolders(change, SUITES)],
  ];
  const [verb, noun, found] = subjects.find(([, , names]) => names.length) ?? [];
  if (!found) return { title: "Change the library", branch: branchFor(["library"]) };
  const names = [...new Set(found)].sort();
  const plural = names.length === 1 ? "" : noun === "harness" ? "es" : "s";
  return { title: `${verb} the ${noun}${plural} ${examples(names)}`, branch: branchFor(names) };
}
