import { mkdir, rm } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { editTree } from "../../forge/commits.ts";
import { askGit, git } from "../../forge/git.ts";
import { openGitHub, parseRemote } from "../../forge/github.ts";
import { BODY_LIMIT, openPull } from "../../forge/pulls.ts";
import { deepen, fetchRef, findRemote, pushBranch, type Remote } from "../../forge/remote.ts";
import { HardeError, usage } from "../../runtime/errors.ts";
import { writeAtomically } from "../../runtime/files/write.ts";
import type { Models, Suite } from "../../verify/evaluation/types.ts";
import { runGate } from "../../verify/gate/gate.ts";
import { createScorer } from "../../verify/gate/measure/scorer.ts";
import { markdown } from "../../verify/gate/report/markdown.ts";
import { defuse } from "../../verify/gate/report/text.ts";
import type { GateResult } from "../../verify/gate/types.ts";
import { commitToBranch } from "./branch.ts";
import { findTarget, type Target, workTreeOn } from "./candidate.ts";
import { namesFor } from "./names.ts";
import { prepare } from "./prepare.ts";

export interface ProposeOptions {
  root: string;
  /** The branch to merge into. The default is the remote's default branch. */
  base?: string | undefined;
  /** The default is named after what changes. */
  branch?: string | undefined;
  remote?: string | undefined;
  title?: string | undefined;
  why?: string | undefined;
  /** Suites to measure on besides the repository's own, and how they were named. */
  suites?: Suite[] | undefined;
  suiteTargets?: string[] | undefined;
  models?: Models | undefined;
  /** Makes the branch and the body, and does not contact the remote. */
  dryRun?: boolean | undefined;
  /** Opens the pull request even if the gate refuses it. */
  force?: boolean | undefined;
  /** Gives the tree to propose. The default is the library as the work tree has it. */
  candidate?: ((root: string, base: Target) => Promise<string>) | undefined;
  notify?: ((text: string) => void) | undefined;
}

export interface Proposal {
  branch: string;
  base: string;
  commit: string;
  title: string;
  bodyFile: string;
  gate: GateResult;
  remote?: string | undefined;
  pushed: boolean;
  pull?: { number: number; url: string; created: boolean } | undefined;
}

const TITLE_LENGTH = 200;

/** A remote that is a path, such as a mirror, has pull requests only if the environment says where. */
const hasForge = ({ url }: Remote, { GITHUB_REPOSITORY, GITHUB_TOKEN } = process.env) =>
  Boolean(parseRemote(url) ?? (GITHUB_REPOSITORY && GITHUB_TOKEN));

async function checkName(root: string, branch: string, base: Target): Promise<void> {
  if (branch !== base.branch && (await askGit(root, ["check-ref-format", "--branch", branch])) === branch) return;
  throw usage(`a proposal cannot be made on a branch "${branch}"`, "Name another with --branch.");
}

async function write(path: string, text: string): Promise<string> {
  await mkdir(dirname(path), { recursive: true });
  await writeAtomically(path, text);
  return path;
}

/** Among git's own files, where no `git add` can pick it up. */
const bodyPath = async (root: string, branch: string) =>
  resolve(root, await git(root, ["rev-parse", "--git-path", `harde/${branch.replace(/[^\w+-]/g, "-")}.md`]));

/** Commits the candidate and its evidence to a branch, and opens or updates its pull request. */
export async function propose(options: ProposeOptions): Promise<Proposal> {
  const { root, suites, notify, candidate = workTreeOn } = options;
  const remote = await findRemote(root, options.remote);
  const online = options.dryRun ? undefined : remote;
  // A missing token should not be found out after the measuring.
  const github = online && hasForge(online) ? openGitHub({ remote: online.url }) : undefined;
  if (online) await deepen(root, notify);
  const base = await findTarget(root, remote, options.base, Boolean(online));

  const score = createScorer(notify);
  const bare = await candidate(root, base);
  const { plan, evidence } = await prepare(bare, base, { ...options, score });
  const tree = await editTree(root, bare, { files: evidence });
  const usual = await namesFor(plan);
  const branch = options.branch ?? usual.branch;
  const title = defuse(options.title ?? usual.title, TITLE_LENGTH);
  await checkName(root, branch, base);
  const remoteTip = online && (await fetchRef(online, `refs/heads/${branch}`));
  const commit = await commitToBranch(root, branch, remoteTip, { tree, base, title });

  const gate = await runGate({ root, base: base.commit, head: commit, suites, score, notify });
  const body = markdown(gate, { limit: BODY_LIMIT, why: options.why, suites: options.suiteTargets });
  const bodyFile = await write(await bodyPath(root, branch), body);
  const proposal = { branch, base: base.branch, commit, title, bodyFile, gate, remote: remote?.name, pushed: false };
  if (!online || (gate.verdict === "refused" && !options.force)) return proposal;

  if (commit !== remoteTip) await pushBranch(online, branch, commit, remoteTip);
  const pull = await (github && openPull(github, { branch, base: base.branch, title, body }))?.catch(
    ({ problems }: HardeError) => {
      const message = `the branch ${branch} is pushed, and the body is in ${bodyFile}`;
      throw new HardeError([...problems, { code: "not-opened", message, fix: "The same command takes up from here." }]);
    },
  );
  return { ...proposal, pushed: true, pull };
}

/** For a branch that its author commits and pushes by hand. Gives the files that it wrote. */
export async function writeEvidence(options: ProposeOptions): Promise<string[]> {
  const { root, notify } = options;
  const base = await findTarget(root, await findRemote(root, options.remote), options.base, false);
  const { evidence, refusals } = await prepare(await workTreeOn(root, base), base, {
    ...options,
    score: createScorer(notify),
  });
  if (refusals.length) throw new HardeError(refusals);
  for (const [path, text] of Object.entries(evidence)) {
    await (text === null ? rm(join(root, path), { force: true }) : write(join(root, path), text));
  }
  return Object.keys(evidence).filter((path) => evidence[path] !== null);
}
