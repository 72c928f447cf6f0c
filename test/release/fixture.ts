import { hash } from "node:crypto";
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { afterAll, onTestFinished, vi } from "vitest";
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
  ".gitignore": ".harde\n",
  "skills.yaml": "upstream: none\n",
  "library/harnesses/default.yaml": "add: [fence]\n",
  ...blocking(["wipe"]),
};

const released = async (options, files, channel) =>
  cutRelease(await buildRelease(await commitTree(options.directory, commit(options.directory, files)), {}), {
    ...options,
    channel,
  });

const optionsIn = (home, to) => ({
  directory: join(home, "repo"),
  keys: join(home, "keys"),
  to: to ?? join(home, "releases"),
});

async function found(home, { quorums, to, first = true }) {
  const options = optionsIn(home, to);
  cpSync(repository(LIBRARY), options.directory, { recursive: true });
  await initKeys(options, quorums);
  cpSync(join(options.directory, "trust/root.json"), join(home, "root.json"));
  if (first) await publish(options, await released(options, {}));
}

/** Running git is most of a test's cost, so publishers that are set up alike are copies of one. */
const originals = mkdtempSync(join(tmpdir(), "harde-publishers-"));
afterAll(() => rmSync(originals, { recursive: true }));

/** A real repository with its keys, and release 1.0.0, which blocks `wipe`. One with another `name` has other keys. */
export async function publisher(setup = {}) {
  const [home, original] = [directory(), join(originals, hash("sha256", JSON.stringify(setup)))];
  if (existsSync(original)) cpSync(original, home, { recursive: true });
  else await found(home, setup).then(() => setup.to || cpSync(home, original, { recursive: true }));
  const options = optionsIn(home, setup.to);
  const [repo, to, root, cache] = [options.directory, options.to, join(home, "root.json"), directory()];
  const created = filesIn(options.keys).map((file) => ({ role: basename(file).split("-")[0], file }));
  const change = (edit, more = {}) => publish({ ...options, ...more }, edit);
  const release = async (files = {}, { channel, ...more } = {}) =>
    change(await released(options, files, channel), more);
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

export const overriding = (tool) => [
  { skill: "fence", tool, reason: "false alarm", expires: new Date(Date.now() + 3_600_000).toISOString() },
];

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

/** Copies directories, and gives the function that puts the copies back. */
export function backUp(...roots) {
  const copies = roots.map((root) => [root, directory()]);
  for (const [root, copy] of copies) cpSync(root, copy, { recursive: true });
  return () => {
    for (const [root, copy] of copies) {
      rmSync(root, { recursive: true });
      cpSync(copy, root, { recursive: true });
    }
  };
}

export function travel(days) {
  vi.setSystemTime(Date.now() + days * 86_400_000);
  onTestFinished(() => vi.useRealTimers());
}

export async function listen(handler, tls) {
  const server = tls ? createSecureServer(tls, handler) : createServer(handler);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const stop = () => server.close().closeAllConnections();
  onTestFinished(stop);
  return { url: `${tls ? "https" : "http"}://127.0.0.1:${server.address().port}`, stop };
}

/** A static host. `intercept` answers in its place by returning true. */
export const host = (root, intercept = () => false, tls = undefined) =>
  listen((request, response) => {
    if (intercept(request, response)) return;
    const file = join(root, request.url);
    if (existsSync(file)) response.end(readFileSync(file));
    else response.writeHead(404).end();
  }, tls);
