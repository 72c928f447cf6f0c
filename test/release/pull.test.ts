import { execFileSync, spawn, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { openGuard } from "../../index.ts";
import { newestPin, resolvePin } from "../../release/pin.ts";
import { withdraw } from "../../release/publish/channels.ts";
import { workTree } from "../../runtime/library/tree.ts";
import { skills } from "../support/cli.ts";
import { directory } from "../support/directory.ts";
import { git } from "../support/git.ts";
import { backUp, blocking, editJson, guardOn, host, listen, publisher, travel, verdictOf } from "./fixture.ts";

/** git's own HTTP server, behind a password. */
const gitHost = (bare, authorization, tls) =>
  listen(async (request, response) => {
    if (request.headers.authorization !== authorization) return response.writeHead(401).end();
    const url = new URL(request.url, "http://127.0.0.1");
    const env = {
      PATH: process.env.PATH,
      GIT_PROJECT_ROOT: bare,
      GIT_HTTP_EXPORT_ALL: "1",
      GIT_PROTOCOL: request.headers["git-protocol"],
      PATH_INFO: url.pathname.replace("/team.git", ""),
      QUERY_STRING: url.search.slice(1),
      REQUEST_METHOD: request.method,
      CONTENT_TYPE: request.headers["content-type"],
    };
    const backend = spawn("git", ["http-backend"], { env });
    request.pipe(backend.stdin);
    const output = await buffer(backend.stdout);
    const end = output.indexOf("\r\n\r\n");
    const headers = output
      .subarray(0, end)
      .toString()
      .split("\r\n")
      .map((line) => line.split(": "));
    response.writeHead(200, Object.fromEntries(headers)).end(output.subarray(end + 4));
  }, tls);

test("a private git branch is pulled with no git installed, and followed", async () => {
  const bare = directory();
  git(bare, "init", "--bare");
  const team = await publisher({ to: `${bare}#releases` });
  const source = `${(await gitHost(bare, `Basic ${btoa("x-access-token:sesame")}`)).url}/team.git#releases`;
  await expect(team.pull({ source })).rejects.toMatchObject({ code: "denied" });
  const args = ["pull", source, "--root", team.root, "--cache", team.cache, "--format", "json"];
  const pulled = await skills(args, { env: { PATH: "", HARDE_RELEASE_TOKEN: "sesame" } });
  expect(pulled.json()).toMatchObject({ version: "1.0.0", commit: git(team.repo, "rev-parse", "HEAD") });

  const guard = await team.guard({ source, token: "sesame" });
  await team.second();
  expect(await guard.release.refresh()).toMatchObject({ release: "1.1.0", stale: false });
});

function certificate() {
  const cwd = directory();
  const request =
    "req -x509 -newkey ed25519 -nodes -keyout key -out cert -subj /CN=test -addext subjectAltName=IP:127.0.0.1";
  if (spawnSync("openssl", request.split(" "), { cwd }).status !== 0) return undefined;
  return { file: join(cwd, "cert"), key: readFileSync(join(cwd, "key")), cert: readFileSync(join(cwd, "cert")) };
}

test("over HTTPS a site and a branch are pulled, and a host that is not trusted never sees the token", async ({
  skip,
}) => {
  const tls = certificate() ?? skip("it needs openssl");
  const team = await publisher();
  const tokens = new Set();
  const site = await host(team.to, ({ headers }) => void tokens.add(headers.authorization), tls);
  await expect(team.guard({ source: site.url, token: "sesame" })).rejects.toThrow("NODE_EXTRA_CA_CERTS");
  expect([...tokens]).toEqual([]);

  await team.release({}, { to: "#releases" });
  const forge = await gitHost(join(team.repo, ".git"), `Basic ${btoa("x-access-token:sesame")}`, tls);
  const env = { NODE_EXTRA_CA_CERTS: tls.file, HARDE_RELEASE_TOKEN: "sesame" };
  for (const source of [site.url, `${forge.url}/team.git`]) {
    const { stdout } = await skills(["pull", source, "--root", team.root, "--cache", directory()], { env });
    expect(stdout).toContain("Release 1.0.0");
  }
  expect([...tokens]).toEqual(["Bearer sesame"]);
});

test("no refusal of a source or a token quotes a secret", async () => {
  const team = await publisher();
  const { url } = await host(team.to);
  const sources = ["sesame/1", "sesame#1"].map((password) => url.replace("//", `//me:${password}@`));
  for (const wanted of [
    ...[...sources, `${url}?sig=sesame`, "ftp://127.0.0.1/?sig=sesame"].map((source) => ({ source })),
    { source: url, token: "sesame\nmore" },
  ]) {
    await expect(team.pull(wanted)).rejects.toMatchObject({
      code: "bad-source",
      message: expect.not.stringContaining("sesame"),
    });
  }
});

test("a token reaches its own host and not the one that it redirects to", async () => {
  const team = await publisher();
  const leaked = [];
  const mirror = await host(team.to, ({ headers }) => void leaked.push(headers.authorization));
  const front = await listen(({ url, headers }, response) =>
    response.writeHead(headers.authorization === "Bearer sesame" ? 302 : 401, { location: mirror.url + url }).end(),
  );
  expect(await team.pull({ source: front.url, token: "sesame" })).toBe("1.0.0");
  expect(new Set(leaked)).toEqual(new Set([undefined]));
});

test("a range takes the channel's newest match, and a lock holds until it is updated", async () => {
  const team = await publisher();
  const lock = join(directory(), "lock.json");
  await team.pull({ lock });
  await team.second();
  await team.release(blocking(["a"], "2.0.0"));
  expect(await team.pull({ version: "^1.0.0" })).toBe("1.1.0");
  await expect(team.pull({ version: "^3" })).rejects.toMatchObject({ code: "no-release" });
  expect(await team.pull({ lock, cache: directory() })).toBe("1.0.0");
  expect(await team.pull({ lock, version: "^1.0.0" })).toBe("1.0.0");
  await expect(team.pull({ lock, version: "2.0.0" })).rejects.toMatchObject({ code: "lock-mismatch" });
  expect(await team.pull({ lock, update: true })).toBe("2.0.0");
  editJson(lock, (locked) => Object.assign(locked, { version: "1.1.0" }));
  await expect(team.guard({ lock })).rejects.toMatchObject({ code: "lock-mismatch" });
  await expect(team.guard({ lock: `${lock}.missing` })).rejects.toMatchObject({ code: "bad-lock" });
});

test("a vendored release runs bundled, read-only and offline", async () => {
  const team = await publisher();
  const app = directory();
  await team.pull({ vendor: app });
  const contents = `import { openGuard } from ${JSON.stringify(fileURLToPath(new URL("../../dist/index.js", import.meta.url)))};
    import vendored from "./release.json";
    globalThis.fetch = () => process.exit(3);
    openGuard({ release: { vendored } })
      .then((guard) => guard.session())
      .then((session) => session.beforeCall({ id: "1", name: "wipe" }))
      .then(({ verdict, release }) => console.log(verdict, release));`;
  const cwd = directory();
  const outfile = join(cwd, "agent.cjs");
  await build({ stdin: { contents, resolveDir: app }, bundle: true, platform: "node", outfile, logLevel: "error" });
  // Node's permission model refuses every write, and every read but the bundle's, even to root.
  const permission = process.allowedNodeEnvironmentFlags.has("--permission")
    ? "--permission"
    : "--experimental-permission";
  const args = [permission, `--allow-fs-read=${outfile}`, "--no-warnings", outfile];
  expect(execFileSync(process.execPath, args, { cwd, encoding: "utf8" })).toBe("block 1.0.0\n");
});

test("a vendored release is verified, outlives its metadata, and is the floor for updates", async () => {
  const team = await publisher();
  const replay = backUp(team.to);
  await team.second();
  const vendored = join(directory(), "harde.json");
  await team.pull({ vendor: vendored });
  replay();
  const following = await guardOn({ vendored, source: team.to, cache: directory() });
  expect(following.release.status()).toMatchObject({ release: "1.1.0", problem: { code: "replayed" } });
  travel(100);
  expect(await verdictOf(await guardOn({ vendored }), "send")).toBe("block");
  await expect(guardOn({ vendored, maxAge: "90d" })).rejects.toMatchObject({ code: "too-old" });
  editJson(vendored, (file) => Object.assign(file, { archive: `A${file.archive.slice(1)}` }));
  await expect(guardOn({ vendored })).rejects.toMatchObject({ code: "bad-vendored" });
});

test("a team's pin gives exactly that release, and never falls back", async () => {
  const upstream = await publisher();
  await upstream.second();
  const pin = { source: upstream.to, root: "upstream.json", version: "1.0.0" };
  const library = directory({
    "skills.yaml": JSON.stringify({ upstream: pin }),
    "upstream.json": readFileSync(upstream.root),
    "library/harnesses/default.yaml": "extends: default\nadd: [moat]\n",
    ...blocking(["pay"], "1.0.0", "moat"),
  });
  const guard = await openGuard({ library });
  expect(await Promise.all(["wipe", "pay", "send"].map((tool) => verdictOf(guard, tool)))).toEqual([
    "block",
    "block",
    "allow",
  ]);
  const { skill } = (await skills(["show", "fence", "--format", "json"], { cwd: library })).json();
  expect(skill.provenance).toMatchObject({ release: "1.0.0", commit: git(upstream.repo, "rev-parse", "HEAD~2") });
  const [tree, options] = [workTree(library), { directory: library }];
  const moved = await newestPin(pin, tree, options);
  expect(moved.version).toBe("1.1.0");
  await expect(resolvePin({ ...moved, version: "1.0.0" }, tree, options)).rejects.toMatchObject({
    code: "lock-mismatch",
  });
  await expect(resolvePin({ ...pin, version: "1.0.5" }, tree, options)).rejects.toMatchObject({ code: "no-release" });

  await upstream.change(withdraw("1.0.0"));
  await expect(openGuard({ library })).rejects.toMatchObject({ code: "withdrawn" });
  expect((await resolvePin(pin, tree, { ...options, allowWithdrawn: true })).release).toBe("1.0.0");
  writeFileSync(join(library, "upstream.json"), readFileSync((await publisher({ name: "stranger" })).root));
  await expect(resolvePin(moved, tree, options)).rejects.toMatchObject({ code: "wrong-key" });
});
