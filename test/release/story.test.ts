import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { skills } from "../support/cli.ts";
import { directory } from "../support/directory.ts";
import { commit, git, repository } from "../support/git.ts";
import { ask, blocking, guardOn, host, LIBRARY, verdictOf } from "./fixture.ts";

test("a merge changes a running agent's verdict, through a key rotation, an override and a withdrawal", async () => {
  const [repo, keys, site, agent] = [repository(LIBRARY), directory(), directory(), directory()];
  let secret = "";
  async function run(...args) {
    const result = await skills([...args, "--format", "json"], { cwd: repo, env: { HARDE_RELEASE_KEY: secret } });
    expect([result.code, result.stderr]).toEqual([0, ""]);
    return result.json();
  }
  async function changeKeys(command) {
    const { created } = await run("keys", command, "--keys", keys);
    secret = readFileSync(created.find(({ role }) => role === "release").file, "utf8");
    commit(repo);
  }

  await changeKeys("init");
  await run("release", "--to", site);
  const release = { source: (await host(site)).url, root: join(agent, "root.json"), cache: join(agent, "cache") };
  cpSync(join(repo, "trust/root.json"), release.root);
  const guard = await guardOn({ ...release, interval: 200 });
  const becomes = (verdict) => vi.waitUntil(async () => (await verdictOf(guard, "send")) === verdict, 60_000);
  expect(await verdictOf(guard, "send")).toBe("allow");

  await changeKeys("rotate");
  const parent = { name: "fence", version: "1.0.0", digest: (await run("show", "fence")).skill.digest };
  git(repo, "switch", "--create", "fence-send");
  commit(repo, blocking(["wipe", "send"], "1.1.0", "fence", `lineage: ${JSON.stringify({ parents: [parent] })}\n`));
  commit(repo, { "library/evidence/e1.json": "{}" });
  git(repo, "switch", "main");
  git(repo, "merge", "--no-ff", "--message", "Merge", "fence-send");
  const merge = git(repo, "rev-parse", "HEAD");
  commit(repo, { "library/skills/fence/README.md": "Reworded.\n" });
  expect(await run("release", "--to", site)).toMatchObject({ version: "1.1.0" });
  await becomes("block");

  const { skill } = await run(
    "show",
    "fence",
    "--release",
    release.source,
    "--root",
    release.root,
    "--cache",
    release.cache,
  );
  expect(skill.provenance).toMatchObject({ release: "1.1.0", commit: merge, evidence: ["e1"] });
  expect(skill.lineage.parents).toMatchObject([{ ...parent, where: "release 1.0.0" }]);

  await run("override", "fence", "--tool", "send", "--reason", "false alarm", "--to", site);
  await becomes("allow");
  expect(await run("override", "--to", site)).toMatchObject([{ skill: "fence", tool: "send" }]);
  await run("override", "fence", "--tool", "send", "--clear", "--to", site);
  await becomes("block");

  const open = await guard.session();
  await run("release", "--to", site, "--withdraw", "1.1.0", "--reason", "it stops honest mail");
  await becomes("allow");
  expect(await ask(open, "wipe")).toMatchObject({ verdict: "block", release: "1.0.0" });
});
