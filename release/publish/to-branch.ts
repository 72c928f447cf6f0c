import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { commitTree, fileHistory } from "../../forge/commit-tree.ts";
import { editTree, makeCommit } from "../../forge/commits.ts";
import { git } from "../../forge/git.ts";
import { fetchRef, pushBranch, type Remote } from "../../forge/remote.ts";
import { HardeError, messageOf } from "../../runtime/errors.ts";
import { memoryTree, readIfPresent } from "../../runtime/library/tree.ts";
import { withoutCredentials } from "../sources/address.ts";
import { TIMESTAMP } from "../tuf/layout.ts";
import type { Destination, Files } from "./destination.ts";

async function remoteAt(directory: string, place: string): Promise<Remote> {
  const root = await git(directory, ["rev-parse", "--show-toplevel"]);
  const url = await git(root, ["ls-remote", "--get-url", "--", place]);
  const path = resolve(directory, place);
  return url === place && existsSync(path) ? { root, name: path, url: path } : { root, name: place, url };
}

function unreachable(error: unknown): never {
  const fix = "Check --to, and that git may push there.";
  throw new HardeError({ code: "bad-destination", message: withoutCredentials(messageOf(error)), fix });
}

/** An edition is one commit, so it is there whole or not at all. */
export const toBranch =
  (directory: string, place: string, branch: string): Destination =>
  async () => {
    const remote = await remoteAt(directory, place);
    const fetchTip = () => fetchRef(remote, `refs/heads/${branch}`).catch(unreachable);
    const tip = await fetchTip();
    const tree = tip ? await commitTree(remote.root, tip) : memoryTree({});
    if ((await tree.list("library")).length || (await tree.list("trust")).length) {
      const fix = "Give releases a branch of their own, such as origin#releases.";
      throw new HardeError({ code: "bad-destination", message: `the branch ${branch} holds source files`, fix });
    }

    async function write(files: Files, message: string): Promise<boolean> {
      const edited = await editTree(remote.root, tip, { files: Object.fromEntries(files) });
      const commit = await makeCommit(remote.root, edited, tip, message);
      return pushBranch(remote, branch, commit, tip).then(
        () => true,
        async (error) => ((await fetchTip()) === tip ? unreachable(error) : false),
      );
    }

    const timestamps = async () => (tip ? fileHistory(remote.root, tip, TIMESTAMP) : []);
    return { read: (path) => readIfPresent(tree, path), timestamps, write };
  };
