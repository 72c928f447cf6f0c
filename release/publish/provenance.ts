import { git } from "../../forge/git.ts";
import type { GitHub } from "../../forge/github.ts";
import { mergedBy } from "../../forge/merged-by.ts";
import type { Provenance, ReleaseRecord } from "../../runtime/generated/release.ts";
import { isLoaded, SKILLS } from "../../runtime/library/skill.ts";
import type { Skill } from "../../runtime/library/types.ts";
import { EVIDENCE } from "../../runtime/library/types.ts";

export const evidenceId = (path: string) => /^library\/evidence\/([\w-]+)\.json$/.exec(path)?.[1];

export interface Origins {
  directory: string;
  commit: string;
  /** The names of the skills that the commit itself holds. */
  own: string[];
  /** Where the others come from. */
  upstream: string;
  /** The ids of the evidence that is released with them. */
  evidence: string[];
  github?: GitHub | undefined;
}

/** By skill: the last commit of the protected branch that changed it, and the evidence that came with it. */
async function lastChanges({ directory, commit, evidence }: Origins) {
  const options = [
    "--first-parent",
    "-m",
    "--root",
    "--no-renames",
    "--relative",
    "--no-show-signature",
    "--name-only",
  ];
  const format = ["-z", "--format=%x01%H"];
  const log = await git(directory, ["log", ...options, ...format, commit, "--", SKILLS, EVIDENCE]);
  const changes = new Map<string, Pick<Provenance, "commit" | "evidence">>();
  for (const entry of log.split("\x01")) {
    const [hash, ...paths] = entry.split(/\0\n?/);
    const ids = paths.flatMap((path) => evidenceId(path) ?? []).filter((id) => evidence.includes(id));
    for (const path of paths.filter((each) => each.startsWith(`${SKILLS}/`))) {
      const [name = "", ...file] = path.slice(SKILLS.length + 1).split("/");
      if (isLoaded(file.join("/")) && !changes.has(name)) changes.set(name, { commit: hash, evidence: ids });
    }
  }
  return changes;
}

/** Who approved comes from the forge, never from a commit's author. It is asked once about each commit. */
export async function traceSkills(skills: Skill[], origins: Origins, previous: ReleaseRecord | undefined) {
  const { own, upstream, github } = origins;
  const changes = await lastChanges(origins);
  const known = Object.values(previous?.skills ?? {}).filter(({ pullRequest }) => pullRequest);
  const pulls = new Map(known.map(({ commit, pullRequest }) => [commit, pullRequest]));
  const traced: ReleaseRecord["skills"] = {};
  for (const { manifest, ownDigest: digest } of skills) {
    const { name, version, api = 1 } = manifest;
    const change = own.includes(name) ? changes.get(name) : undefined;
    const commit = change?.commit;
    if (github && commit && !pulls.has(commit)) pulls.set(commit, await mergedBy(github, commit));
    traced[name] = { version, digest, api, ...(change ? { ...change, pullRequest: pulls.get(commit) } : { upstream }) };
  }
  return traced;
}
