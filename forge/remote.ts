import { HardeError } from "../runtime/errors.ts";
import { askGit, findCommit, type GitOptions, git, tryGit } from "./git.ts";

export interface Remote {
  root: string;
  /** A remote's name, or else its URL. */
  name: string;
  url: string;
}

/** The named remote, or else `origin`, or else the only one. */
export async function findRemote(root: string, wanted?: string): Promise<Remote | undefined> {
  const names = (await git(root, ["remote"])).split("\n").filter(Boolean);
  if (!wanted && names.length === 0) return undefined;
  const name = wanted ?? (names.length === 1 ? (names[0] as string) : "origin");
  if (!names.includes(name)) {
    const fix = names.length ? `Give --remote one of: ${names.join(", ")}.` : "Add it with `git remote add`.";
    throw new HardeError({ code: "unknown-remote", message: `there is no remote "${name}"`, fix });
  }
  return { root, name, url: await git(root, ["remote", "get-url", "--", name]) };
}

/** The token goes to the remote's own origin only, and by the environment, so that no process list or file shows it. */
function credentialsFor(url: string): GitOptions {
  const token = process.env.GITHUB_TOKEN || process.env.GH_TOKEN;
  if (!token || !/^https?:/.test(url) || !URL.canParse(url)) return {};
  const header = `Authorization: Basic ${btoa(`x-access-token:${token}`)}`;
  const first = Number(process.env.GIT_CONFIG_COUNT ?? 0);
  // The empty value drops a header that a checkout left behind: GitHub refuses a request with two.
  const settings = ["", header].flatMap((value, index) => [
    [`GIT_CONFIG_KEY_${first + index}`, `http.${new URL(url).origin}/.extraheader`],
    [`GIT_CONFIG_VALUE_${first + index}`, value],
  ]);
  return { env: { ...Object.fromEntries(settings), GIT_CONFIG_COUNT: `${first + 2}`, GIT_TERMINAL_PROMPT: "0" } };
}

export async function defaultBranch({ root, name, url }: Remote): Promise<string | undefined> {
  const listing = await git(root, ["ls-remote", "--symref", "--", name, "HEAD"], credentialsFor(url));
  return /^ref: refs\/heads\/(\S+)/.exec(listing)?.[1];
}

/** Fetches a full ref, if the remote has it, and gives its commit. */
export async function fetchRef({ root, name, url }: Remote, ref: string): Promise<string | undefined> {
  const listing = await git(root, ["ls-remote", "--", name, ref], credentialsFor(url));
  const [commit] =
    listing
      .split("\n")
      .map((line) => line.split("\t"))
      .find(([, found]) => found === ref) ?? [];
  if (commit && !(await findCommit(root, commit))) {
    await git(root, ["fetch", "--no-tags", "--no-write-fetch-head", "--", name, ref], credentialsFor(url));
  }
  return commit;
}

/** Moves a branch only if it is still at `expected`, so that nobody's push is lost. */
export async function pushBranch({ root, name, url }: Remote, branch: string, commit: string, expected = "") {
  const ref = `refs/heads/${branch}`;
  await git(
    root,
    ["push", "--no-follow-tags", `--force-with-lease=${ref}:${expected}`, "--", name, `${commit}:${ref}`],
    credentialsFor(url),
  );
}

/**
 * Fetches the history that a shallow clone lacks. Without a network it stays shallow, and what needs history says so.
 */
export async function deepen(root: string, notify?: (text: string) => void): Promise<void> {
  if ((await git(root, ["rev-parse", "--is-shallow-repository"])) !== "true") return;
  const url = await askGit(root, ["ls-remote", "--get-url"]);
  notify?.("Fetching the history of this shallow clone.");
  const { code, stderr } = await tryGit(root, ["fetch", "--unshallow", "--no-tags"], credentialsFor(url ?? ""));
  if (code !== 0) notify?.(`It stays shallow: ${stderr}`);
}
