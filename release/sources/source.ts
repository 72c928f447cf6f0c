import { resolve } from "node:path";
import { unescape as percentDecoded } from "node:querystring";
import { HardeError } from "../../runtime/errors.ts";
import { isLoopback } from "../../runtime/loopback.ts";
import type { Read } from "../tuf/layout.ts";
import { isRemote, parseAddress, withoutCredentials } from "./address.ts";
import { readDirectory } from "./directory.ts";
import type { remoteBranch } from "./git.ts";
import { type Connection, readHttp } from "./http.ts";

export interface Source {
  /** Whether asking it takes the network. */
  remote: boolean;
  visit<T>(limits: Omit<Connection, "authorization">, work: (read: Read) => Promise<T>): Promise<T>;
}

const basic = (credentials: string) => `Basic ${Buffer.from(credentials).toString("base64")}`;

const badSource = (message: string, fix: string) => new HardeError({ code: "bad-source", message, fix });

function authorizationFor(url: URL, token: string | undefined, git: boolean): string | undefined {
  if (!url.username && !url.password && !token) return undefined;
  if (url.protocol !== "https:" && !isLoopback(url.hostname))
    throw badSource("a token is never sent over plain HTTP", "Use https://.");
  // `fetch` would quote it in its own error.
  if (token && /[^ -~]/.test(token)) throw badSource("the token is not one line of ASCII", "Copy it again.");
  if (url.username || url.password) return basic(percentDecoded(`${url.username}:${url.password}`));
  return git ? basic(`x-access-token:${token}`) : `Bearer ${token}`;
}

export function openSource(
  address: string,
  { token, directory = "." }: { token?: string; directory?: string },
): Source {
  const { place, branch, web } = parseAddress(address);
  if (web ? !URL.canParse(place) : !place || isRemote(place)) {
    const fix = "Use https://HOST/PATH, a directory, or https://HOST/REPOSITORY.git#BRANCH.";
    throw badSource(`cannot pull from "${withoutCredentials(address)}"`, fix);
  }
  if (!web) {
    const path = resolve(directory, place);
    const open = async () => (branch ? (await import("./git.ts")).readLocalBranch(path, branch) : readDirectory(path));
    return { remote: false, visit: async (_limits, work) => work(await open()) };
  }
  const url = new URL(place);
  if (url.search) throw badSource("a source cannot have a query", "Put a token in HARDE_RELEASE_TOKEN.");
  const authorization = authorizationFor(url, token?.trim(), branch !== undefined);
  const base = `${url.origin}${url.pathname.replace(/\/+$/, "")}`;
  let visitBranch: ReturnType<typeof remoteBranch> | undefined;
  return {
    remote: true,
    async visit(limits, work) {
      const connection = { ...limits, authorization };
      if (!branch) return work(readHttp(base, connection));
      visitBranch ??= (await import("./git.ts")).remoteBranch(base, branch);
      return visitBranch(connection, work);
    },
  };
}
