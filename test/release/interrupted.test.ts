import { existsSync, readFileSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { rotateKeys } from "../../release/keys/keys.ts";
import { renew, withdraw } from "../../release/publish/channels.ts";
import { setOverride } from "../../release/publish/override.ts";
import { skills } from "../support/cli.ts";
import { directory } from "../support/directory.ts";
import { git } from "../support/git.ts";
import { backUp, publisher, verdictOf } from "./fixture.ts";

const dying = (at, functions) => ({
  NODE_OPTIONS: `--import=${new URL("die.mjs", import.meta.url)}`,
  DIE_AT: String(at),
  DIE_ON: functions,
});

test("kill -9 at any write of a pull leaves a cache that starts offline, and the next pull finishes", async () => {
  const team = await publisher();
  await team.pull();
  await team.second();
  const reset = backUp(team.cache);
  const started = new Set();
  for (let at = 1; ; at++) {
    reset();
    const env = dying(at, "write,rename,rmSync");
    const { code } = await skills(["pull", team.to, "--root", team.root, "--cache", team.cache], { env });
    if (code === 0) break;
    expect(code).toBe("SIGKILL");
    const offline = await team.guard({ source: directory() });
    expect(await verdictOf(offline, "wipe")).toBe("block");
    started.add(offline.release.status().release);
    expect(await team.pull()).toBe("1.1.0");
  }
  expect([...started]).toEqual(["1.0.0", "1.1.0"]);
});

test("kill -9 at any file of a rotation leaves a directory that a new client can use, and a second run finishes", async () => {
  const team = await publisher();
  await rotateKeys(team.options);
  const reset = backUp(team.to, join(team.repo, ".harde"));
  const args = ["release", "--renew", "--to", team.to, "--keys", team.options.keys];
  let kills = 0;
  for (; ; kills++) {
    reset();
    const { code } = await skills(args, { cwd: team.repo, env: dying(kills + 1, "rename") });
    if (code === 0) break;
    expect(await team.pull({ cache: directory() })).toBe("1.0.0");
    // As it is a few seconds later, when the dead process's lock has lapsed.
    if (existsSync(join(team.to, ".lock"))) utimesSync(join(team.to, ".lock"), 0, 0);
    await team.change(renew);
    expect(existsSync(join(team.to, "metadata/2.root.json"))).toBe(true);
    expect(await team.pull({ cache: directory() })).toBe("1.0.0");
  }
  expect(kills).toBe(7);
});

test("a release that is cut off before its timestamp is finished by a second run, under the same version", async () => {
  const team = await publisher();
  const timestamp = backUp(join(team.to, "metadata"), join(team.repo, ".harde"));
  await team.second();
  timestamp();
  expect(await team.pull()).toBe("1.0.0");
  expect(await team.release()).toMatchObject({ version: "1.1.0", written: true });
  expect(await team.pull()).toBe("1.1.0");
});

test.each(["a directory", "a branch"])("publishers that race to %s all take effect", async (kind) => {
  const bare = directory();
  git(bare, "init", "--bare");
  const team = await publisher(kind === "a branch" ? { to: `${bare}#releases` } : {});
  await team.second();
  const overrides = ["a", "b"].map((tool) => setOverride({ skill: "fence", tool }, "1h", "noisy"));
  await Promise.all([withdraw("1.1.0"), ...overrides].map((edit) => team.change(edit)));
  const { catalog } = await team.change(renew, { dryRun: true });
  expect(catalog.overrides.map(({ tool }) => tool).sort()).toEqual(["a", "b"]);
  expect(await team.pull()).toBe("1.0.0");
});

test("processes that share a cache pull at once", async () => {
  const team = await publisher();
  await team.pull();
  await team.second();
  const lock = join(directory(), "lock.json");
  const args = ["pull", team.to, "--root", team.root, "--cache", team.cache, "--lock", lock];
  const runs = await Promise.all([1, 2, 3].map(() => skills(args)));
  expect(runs.map(({ code, stderr }) => [code, stderr])).toEqual(Array(3).fill([0, ""]));
  expect(JSON.parse(readFileSync(lock, "utf8")).version).toBe("1.1.0");
  expect(await team.pull({ offline: true })).toBe("1.1.0");
});
