import fs from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import git, { type HttpClient } from "isomorphic-git";
import { HardeError, messageOf } from "../../runtime/errors.ts";
import { ARCHIVE_LIMIT } from "../archive.ts";
import type { Read } from "../tuf/layout.ts";
import { tooLong } from "./directory.ts";
import { type Connection, refused, request } from "./http.ts";

function readCommit(gitdir: string, oid: string): Read {
  const cache = {};
  return async (filepath, limit) => {
    const found = await git.readBlob({ fs, gitdir, oid, filepath, cache }).catch((error) => {
      if (!(error instanceof git.Errors.NotFoundError)) throw error;
    });
    if (found && found.blob.length > limit) throw tooLong(filepath, limit);
    return found?.blob;
  };
}

/** isomorphic-git cannot fetch from a repository with no HEAD, such as one that holds only releases, so name one. */
function withHead(advertisement: Buffer, branch: string): Buffer {
  const text = advertisement.toString("latin1");
  if (text.includes("symref=HEAD:")) return advertisement;
  const capability = Buffer.from(`symref=HEAD:refs/heads/${branch} `).toString("latin1");
  const longer = (length: string) => (Number.parseInt(length, 16) + capability.length).toString(16).padStart(4, "0");
  const firstRef = /([\da-f]{4})([\da-f]{40} \S+?\0)/;
  return Buffer.from(
    text.replace(firstRef, (_all, length, ref) => longer(length) + ref + capability),
    "latin1",
  );
}

const boundedHttp = (connection: Connection, branch: string): HttpClient => ({
  async request({ url, method, headers, body }) {
    const init = { method, headers, body: body && new Uint8Array(await buffer(body)) };
    const { response, body: content } = await request(url, ARCHIVE_LIMIT, connection, init);
    if (!response.ok) throw refused(url, response.status);
    const chunks = (async function* () {
      yield method === "GET" ? withHead(content, branch) : content;
    })();
    const { status: statusCode, statusText: statusMessage } = response;
    return { url, statusCode, statusMessage, headers: Object.fromEntries(response.headers), body: chunks };
  },
});

const noBranch = (file: string, branch: string) =>
  new HardeError({ code: "missing", file, message: `this is not a git repository with a branch "${branch}"` });

export async function readLocalBranch(repository: string, branch: string): Promise<Read> {
  const gitdir = fs.existsSync(join(repository, ".git")) ? join(repository, ".git") : repository;
  const oid = await git.resolveRef({ fs, gitdir, ref: `refs/heads/${branch}` }).catch(() => {
    throw noBranch(repository, branch);
  });
  return readCommit(gitdir, oid);
}

/** Visits a branch with no git installed. While its tip stays the same, a visit only asks for the tip. */
export function remoteBranch(url: string, branch: string) {
  let seen = { oid: "", metadata: new Map<string, Uint8Array | undefined>() };

  return async <T>(connection: Connection, work: (read: Read) => Promise<T>): Promise<T> => {
    const http = boundedHttp(connection, branch);
    const failed = (error: unknown): never => {
      if (error instanceof HardeError) throw error;
      throw new HardeError({ code: "unreachable", file: url, message: `git failed: ${messageOf(error)}` });
    };
    const prefix = `refs/heads/${branch}`;
    const refs = await git.listServerRefs({ http, url, prefix }).catch(failed);
    const oid = refs.find(({ ref }) => ref === prefix)?.oid;
    if (!oid) throw noBranch(url, branch);
    if (oid !== seen.oid) seen = { oid, metadata: new Map() };

    let gitdir: string | undefined;
    let fetched: Read | undefined;
    const fetchTip = async () => {
      gitdir = await mkdtemp(join(tmpdir(), "harde-pull-"));
      await git.init({ fs, gitdir, bare: true });
      await git.addRemote({ fs, gitdir, remote: "origin", url });
      const { fetchHead } = await git.fetch({ fs, http, gitdir, ref: branch, singleBranch: true, depth: 1 });
      return readCommit(gitdir, fetchHead ?? oid);
    };
    try {
      return await work(async (path, limit) => {
        if (seen.metadata.has(path)) return seen.metadata.get(path);
        fetched ??= await fetchTip().catch(failed);
        const content = await fetched(path, limit);
        if (path.startsWith("metadata/")) seen.metadata.set(path, content);
        return content;
      });
    } catch (error) {
      seen.metadata.clear();
      throw error;
    } finally {
      if (gitdir) await rm(gitdir, { recursive: true, force: true });
    }
  };
}
