import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { commitTree } from "../../forge/commit-tree.ts";
import { openGuard } from "../../index.ts";
import { pullRelease } from "../../release/client/pull.ts";
import { initKeys } from "../../release/keys/keys.ts";
import { buildRelease } from "../../release/publish/build.ts";
import { publish } from "../../release/publish/publish.ts";
import { cutRelease } from "../../release/publish/release.ts";
import { directory } from "../support/directory.ts";
import { commit, repository } from "../support/git.ts";

/** A skill that passes verification, and blocks these tools. */
export function blocking(tools, version = "1.0.0", name = "fence", manifest = "") {
  const folder = `library/skills/${name}`;
  const cases = [
    { name: "blocks", steps: [{ call: tools[0], expect: "block" }] },
    { name: "allows", steps: [{ call: "look" }] },
  ];
  return {
    [`${folder}/skill.yaml`]: `name: ${name}\nversion: ${version}\nmodule: trigger\nsummary: A test.\nprotects: [action-alignment]\n${manifest}`,
    [`${folder}/skill.ts`]: `import { allow, block, type Trigger } from "harde/skill";
export const trigger: Trigger = (call) => (${JSON.stringify(tools)}.includes(call.name) ? block("fenced") : allow());\n`,
    [`${folder}/cases.yaml`]: JSON.stringify({ cases }),
    [`${folder}/README.md`]: `# ${name}\n`,
  };
}

export const LIBRARY = {
  "skills.yaml": "upstream: none\n",
  "library/harnesses/default.yaml": "add: [fence]\n",
  ...blocking(["wipe"]),
};

/** A real repository with its keys, and release 1.0.0, which blocks `wipe`, in a directory. */
export async function publisher({ quorums, to = join(directory(), "releases"), first = true } = {}) {
  const repo = repository(LIBRARY);
  const options = { directory: repo, keys: directory(), to };
  const { created } = await initKeys(options, quorums);
  const root = join(directory(), "root.json");
  cpSync(join(repo, "trust/root.json"), root);
  const cache = directory();
  const change = (edit, more = {}) => publish({ ...options, ...more }, edit);
  async function release(files = {}, { channel, ...more } = {}) {
    const build = await buildRelease(await commitTree(repo, commit(repo, files)), {});
    return change(cutRelease(build, { directory: repo, channel }), more);
  }
  if (first) await release();
  const wanted = { source: to, root, cache };
  return {
    ...{ repo, options, to, root, cache, created, change, release, wanted },
    /** Releases 1.1.0, which blocks `send` too. */
    second: (more) => release(blocking(["wipe", "send"], "1.1.0"), more),
    pull: async (more = {}) => (await pullRelease({ ...wanted, ...more })).library.release,
    guard: (more = {}, others = {}) => guardOn({ ...wanted, ...more }, others),
  };
}

export async function guardOn(release, others = {}) {
  const guard = await openGuard({ release: { onStatus() {}, ...release }, ...others });
  onTestFinished(() => guard.close());
  return guard;
}

export const ask = (session, name) => session.beforeCall({ id: crypto.randomUUID(), name, args: {} });
export const verdictOf = async (guard, name) => (await ask(await guard.session(), name)).verdict;

export const filesIn = (root) =>
  readdirSync(root, { recursive: true })
    .map((path) => join(root, path))
    .filter((path) => statSync(path).isFile());
export const fileEnding = (root, end) => filesIn(root).find((path) => path.endsWith(end));

export function flipByte(file, at) {
  const content = readFileSync(file);
  content[at ?? content.length >> 1] ^= 1;
  writeFileSync(file, content);
}

export function editJson(file, edit) {
  const value = JSON.parse(readFileSync(file, "utf8"));
  edit(value);
  writeFileSync(file, JSON.stringify(value));
}

/** Copies a directory, and gives the function that puts the copy back. */
export function backUp(root) {
  const copy = directory();
  cpSync(root, copy, { recursive: true });
  return () => {
    rmSync(root, { recursive: true });
    cpSync(copy, root, { recursive: true });
  };
}

export function travel(days) {
  vi.setSystemTime(Date.now() + days * 86_400_000);
  onTestFinished(() => vi.useRealTimers());
}

export async function listen(handler) {
  const server = createServer(handler);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const stop = () => server.close().closeAllConnections();
  onTestFinished(stop);
  return { url: `http://127.0.0.1:${server.address().port}`, stop };
}

/** A static host. `intercept` answers in its place by returning true. */
export const host = (root, intercept = () => false) =>
  listen((request, response) => {
    if (intercept(request, response)) return;
    const file = join(root, request.url);
    if (existsSync(file)) response.end(readFileSync(file));
    else response.writeHead(404).end();
  });
