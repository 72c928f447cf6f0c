import { retry } from "@octokit/plugin-retry";
import { throttling } from "@octokit/plugin-throttling";
import { Octokit } from "@octokit/rest";
import { HardeError, messageOf } from "../runtime/errors.ts";

export interface GitHub {
  /** Page with `octokit.paginate`. */
  octokit: Octokit;
  owner: string;
  repo: string;
}

export interface GitHubOptions {
  /** A git remote's URL. Without one, the repository is the one that the workflow runs in. */
  remote?: string | undefined;
  /** Gitea's ends in /api/v1. The default is GITHUB_API_URL, or else follows from the remote's host. */
  apiUrl?: string | undefined;
  token?: string | undefined;
  env?: NodeJS.ProcessEnv | undefined;
}

const RATE_LIMIT_RETRIES = 3;
const LONGEST_WAIT_SECONDS = 900;

/** The repository behind an HTTPS, SSH or scp-style remote. A local path has none. */
export function parseRemote(remote: string): { origin: string; owner: string; repo: string } | undefined {
  const address = remote.trim().replace(/^([^/:]{2,}):(?!\/\/)\/?/, "ssh://$1/");
  const url = URL.canParse(address) ? new URL(address) : undefined;
  const path = url?.pathname.replace(/(\.git)?\/*$/, "").split("/") ?? [];
  const [owner, repo] = path.slice(-2);
  if (!url?.hostname || !owner || !repo) return undefined;
  const origin = url.protocol.startsWith("http") ? url.origin : `https://${url.hostname.replace(/^ssh\./, "")}`;
  return { origin, owner, repo };
}

function apiOf(origin: string): string {
  const host = new URL(origin).hostname.replace(/^www\./, "");
  return host === "github.com" || host.endsWith(".ghe.com") ? `https://api.${host}` : `${origin}/api/v3`;
}

export function openGitHub({ remote, apiUrl, token, env = process.env }: GitHubOptions = {}): GitHub {
  const workflow = `${env.GITHUB_SERVER_URL ?? "https://github.com"}/${env.GITHUB_REPOSITORY ?? ""}`;
  const place = parseRemote(remote ?? "") ?? parseRemote(workflow);
  if (!place) {
    const fix = "Add a remote named origin, or set GITHUB_REPOSITORY to OWNER/NAME.";
    throw new HardeError({ code: "no-forge", message: "no remote names a repository on a forge", fix });
  }
  const auth = token || env.GITHUB_TOKEN || env.GH_TOKEN;
  if (!auth) {
    throw new HardeError({ code: "no-token", message: "the forge needs a token", fix: "Set GITHUB_TOKEN." });
  }
  const wait = (seconds: number, _request: unknown, _client: unknown, retries: number) =>
    retries < RATE_LIMIT_RETRIES && seconds <= LONGEST_WAIT_SECONDS;
  const quiet = () => {};
  const octokit = new (Octokit.plugin(retry, throttling))({
    auth,
    baseUrl: (apiUrl || env.GITHUB_API_URL || apiOf(place.origin)).replace(/\/+$/, ""),
    userAgent: "harde",
    throttle: { onRateLimit: wait, onSecondaryRateLimit: wait },
    // Callers expect some refusals, such as a 404, and report the others themselves.
    log: { debug: quiet, info: quiet, warn: console.warn, error: quiet },
  });
  return { octokit, owner: place.owner, repo: place.repo };
}

export const isGitea = ({ octokit }: GitHub): boolean => octokit.request.endpoint.DEFAULTS.baseUrl.endsWith("/api/v1");

/** The HTTP status of a request that Octokit rejected. */
export const statusOf = (error: unknown): number | undefined => (error as { status?: number } | null)?.status;

/** `doing` completes "the forge failed to". */
export function forgeError(doing: string, error: unknown): HardeError {
  const denied = [401, 403, 404].includes(statusOf(error) ?? 0);
  const fix = denied ? "Check the token's permissions, and GITHUB_API_URL." : "Run the command again.";
  return new HardeError({ code: "forge", message: `the forge failed to ${doing}: ${messageOf(error)}`, fix });
}
