import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { askGit, git, prefixOf } from "./git.ts";
import { TOOL_IDENTITY } from "./merge.ts";

export interface Edit {
  /** Paths to take as the work tree has them, deletions included and ignored files left out. */
  take?: string[] | undefined;
  /** Contents by path. Null deletes. */
  files?: Record<string, string | Uint8Array | null> | undefined;
}

/** The tree of a commit, or an empty one, after an edit. It has an index of its own, so the user's is not touched. */
export async function editTree(root: string, start: string | undefined, { take = [], files = {} }: Edit) {
  const scratch = await mkdtemp(join(tmpdir(), "harde-index-"));
  const env = { GIT_INDEX_FILE: join(scratch, "index") };
  try {
    await git(root, ["read-tree", start ?? "--empty"], { env });
    if (take.length) {
      const listing = ["ls-files", "-z", "--cached", "--others", "--exclude-standard", "--", ...take];
      const input = await git(root, listing, { env });
      if (input) await git(root, ["update-index", "--add", "--remove", "--replace", "-z", "--stdin"], { env, input });
    }
    const prefix = Object.keys(files).length ? await prefixOf(root) : "";
    let input = "";
    for (const [path, content] of Object.entries(files)) {
      const blob = await git(root, ["hash-object", "-w", "--stdin"], { input: Buffer.from(content ?? "") });
      input += `${content === null ? "0" : "100644"} ${blob}\t${prefix}${path}\0`;
    }
    if (input) await git(root, ["update-index", "-z", "--index-info"], { env, input });
    return await git(root, ["write-tree"], { env });
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

const configuredEmail = async (root: string) =>
  /<(.*)>/.exec((await askGit(root, ["-c", "user.useConfigOnly=true", "var", "GIT_COMMITTER_IDENT"])) ?? "")?.[1];

export const committerEmail = async (root: string): Promise<string> =>
  (await configuredEmail(root)) ?? TOOL_IDENTITY.GIT_COMMITTER_EMAIL;

/** As the user, and signed if they sign their commits. Where git knows no user, as in CI, as the tool. */
export async function makeCommit(root: string, tree: string, parent: string | undefined, message: string) {
  const env = (await configuredEmail(root)) ? {} : TOOL_IDENTITY;
  const signs = (await askGit(root, ["config", "--type=bool", "--default=false", "commit.gpgSign"])) === "true";
  const options = [...(parent ? ["-p", parent] : []), ...(signs ? ["-S"] : [])];
  return git(root, ["commit-tree", tree, ...options], { env, input: message });
}
