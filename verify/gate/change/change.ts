import { posix } from "node:path";
import { commitTree } from "../../../forge/commit-tree.ts";
import { type ChangedPath, changedPaths, prefixOf } from "../../../forge/git.ts";
import type { Config } from "../../../runtime/generated/config.ts";
import { type Inspection, inspectLibrary, type LoadOptions, readConfig } from "../../../runtime/library/load.ts";
import type { Tree } from "../../../runtime/library/types.ts";
import { type Rules, rulesOf } from "./policy.ts";

export interface Side extends Inspection {
  tree: Tree;
  config: Config;
}

/** A change as the gate sees it: the base, and what the base would become. */
export interface Change {
  root: string;
  /** From the top of the repository to the root. */
  prefix: string;
  commits: Commits;
  before: Side;
  after: Side;
  /** Relative to the root, so that a monorepo's other files start with `../`. */
  paths: ChangedPath[];
  /** The gate's policy, as the base has it. */
  rules: Rules;
  /** How each side resolves its upstream. */
  loading: Record<"before" | "after", LoadOptions>;
}

export interface Commits {
  base: string;
  head: string;
  fork: string;
  merged: string;
}

export type Base = Pick<Change, "root" | "prefix" | "before" | "rules" | "loading">;

/**
 * If the base pins an upstream, both sides verify releases with the base's trust root, so a change cannot bring its
 * own.
 */
function loadingFor(directory: string, base: Tree, { upstream }: Config, allowWithdrawn: boolean): LoadOptions {
  return {
    async resolvePin(pin, tree) {
      const { resolvePin } = await import("../../../release/pin.ts");
      const options = { directory, allowWithdrawn };
      if (typeof upstream !== "object") return resolvePin(pin, tree, options);
      return resolvePin({ ...pin, root: upstream.root }, base, options);
    },
  };
}

export async function openSide(tree: Tree, options: LoadOptions): Promise<Side> {
  return { tree, config: await readConfig(tree), ...(await inspectLibrary(tree, options)) };
}

/** A base with a broken skill, or on a withdrawn release, still opens: the change may be the repair. */
export async function openBase(root: string, commit: string): Promise<Base> {
  const tree = await commitTree(root, commit);
  const config = await readConfig(tree);
  const loading = { before: loadingFor(root, tree, config, true), after: loadingFor(root, tree, config, false) };
  return {
    root,
    prefix: await prefixOf(root),
    before: await openSide(tree, loading.before),
    rules: rulesOf(config),
    loading,
  };
}

export async function pathsBetween({ root, prefix }: Base, from: string, to: string): Promise<ChangedPath[]> {
  const paths = await changedPaths(root, from, to);
  return paths.map(({ path, status }) => ({ path: posix.relative(`/${prefix}`, `/${path}`), status }));
}

export async function openChange(base: Base, commits: Commits): Promise<Change> {
  const after = await openSide(await commitTree(base.root, commits.merged), base.loading.after);
  return { ...base, commits, after, paths: await pathsBetween(base, commits.base, commits.merged) };
}

/** The names of the folders directly below `top` in which something changed. */
export const changedFolders = ({ paths }: Change, top: string): string[] => [
  ...new Set(
    paths.flatMap(({ path }) => (path.startsWith(`${top}/`) && path.slice(top.length + 1).split("/")[0]) || []),
  ),
];
