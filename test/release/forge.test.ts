import { cpSync, readFileSync } from "node:fs";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { announce } from "../../release/publish/announce.ts";
import { withdraw } from "../../release/publish/channels.ts";
import { visitDestination } from "../../release/publish/publish.ts";
import { skills } from "../support/cli.ts";
import { directory } from "../support/directory.ts";
import { startEmulate } from "../support/emulate.ts";
import { commit, git, repository } from "../support/git.ts";
import { lacksGitea, startGitea } from "../support/gitea.ts";
import { blocking, fileEnding, listen, publisher } from "./fixture.ts";

test("a GitHub release stays a draft until its files are there, and a second run finishes it", async () => {
  const [forge, team] = [await startEmulate(), await publisher()];
  await team.release({ ...blocking(["send"], "1.1.0"), "library/evidence/e1.json": "{}" }, { channel: "canary" });
  const github = forge.client("owner");
  const run = async () => announce(github, (await visitDestination(team.options)).published, "1.1.0");
  const releases = () => forge.api("owner", "GET", `${forge.path}/releases`);
  let cut = true;
  github.octokit.hook.before("request", ({ name }) => {
    if (cut && name === "evidence-e1.json") throw new Error("the runner was lost");
  });

  await expect(run()).rejects.toMatchObject({ code: "forge" });
  expect(await releases()).toMatchObject([{ draft: true }]);
  cut = false;
  await run();
  const assets = ["library-1.1.0.tar", "library-1.1.0.json", "evidence-e1.json"].map((name) => ({ name }));
  expect(await releases()).toMatchObject([{ tag_name: "library-v1.1.0", draft: false, prerelease: true, assets }]);

  await team.change(withdraw("1.1.0", "ask\n@everyone ![x](y)"));
  await run();
  const [{ name, body }] = await releases();
  expect([name, body.split("\n")[2]]).toEqual(["Library 1.1.0 (withdrawn)", "    ask @everyone ![x](y)"]);
});

test("a release's page is written although the token may not target its commit", async () => {
  const [forge, team] = [await startEmulate(), await publisher()];
  const github = forge.client("owner");
  github.octokit.hook.before("request", ({ method, url, target_commitish }) => {
    if (method !== "GET" && /releases(\/\{release_id\})?$/.test(url) && target_commitish !== "main")
      throw Object.assign(new Error("Resource not accessible by integration"), { status: 403 });
  });
  const run = async () => announce(github, (await visitDestination(team.options)).published, "1.0.0");
  await run();
  await team.change(withdraw("1.0.0", "too strict"));
  await run();
  const releases = await forge.api("owner", "GET", `${forge.path}/releases`);
  expect(releases).toMatchObject([{ name: "Library 1.0.0 (withdrawn)", draft: false }]);
});

test("a withdrawal succeeds although the forge refuses its page", async () => {
  const team = await publisher();
  await team.second();
  const { url } = await listen((_request, response) => response.writeHead(404).end());
  const env = { GITHUB_API_URL: url, GITHUB_REPOSITORY: "org/library", GITHUB_TOKEN: "token" };
  const args = ["--keys", team.options.keys, "--to", team.to, "--github", "--withdraw", "1.1.0", "--reason", "wrong"];
  const { code, stderr } = await skills(["release", ...args], { cwd: team.repo, env });
  expect([code, stderr, await team.pull()]).toEqual([0, expect.stringContaining("page is out of date"), "1.0.0"]);
});

test("a directory of releases survives a checkout that converts line endings", async () => {
  const team = await publisher();
  const [site, clone] = [repository(), directory()];
  cpSync(team.to, site, { recursive: true });
  commit(site);
  git(clone, "clone", "--config", "core.autocrlf=true", site, ".");
  expect(await team.pull({ source: clone })).toBe("1.0.0");
});

describe.skipIf(lacksGitea())("on Gitea", () => {
  test("a pulled skill is traced to its pull request and its approver, and the release has the evidence", async () => {
    const forge = await startGitea(["reviewer"]);
    onTestFinished(forge.stop);
    const team = await publisher({ first: false });
    const { path, remote, push } = await forge.host(team.repo);
    git(team.repo, "switch", "--create", "topic");
    commit(team.repo, { ...blocking(["send"], "1.1.0"), "library/evidence/e1.json": "{}" });
    push("owner", "topic");
    const retried = (...call) => vi.waitFor(() => forge.api(...call), { timeout: 60_000, interval: 300 });
    const pull = await retried("owner", "POST", `${path}/pulls`, { title: "Fence", head: "topic", base: "main" });
    await retried("reviewer", "POST", `${path}/pulls/1/reviews`, { event: "APPROVED", commit_id: pull.head.sha });
    await retried("owner", "POST", `${path}/pulls/1/merge`, { Do: "merge" });
    git(team.repo, "switch", "main");
    git(team.repo, "pull", "--ff-only");

    const args = ["release", "--keys", team.options.keys, "--to", "origin#releases", "--github"];
    const released = await skills(args, { cwd: team.repo, env: forge.env("owner") });
    expect(released.code, released.stderr).toBe(0);
    const shown = await skills(["show", "fence", "--release", remote, "--root", team.root, "--cache", team.cache]);
    for (const fact of [git(team.repo, "rev-parse", "HEAD"), pull.html_url, "reviewer", "e1"]) {
      expect(shown.stdout).toContain(fact);
    }
    const [{ draft, assets }] = await forge.api("owner", "GET", `${path}/releases`);
    const download = async (name) => {
      const { browser_download_url } = assets.find((asset) => asset.name === name);
      return Buffer.from(await (await fetch(browser_download_url)).arrayBuffer());
    };
    expect([draft, String(await download("evidence-e1.json"))]).toEqual([false, "{}"]);
    expect(await download("library-1.0.0.tar")).toEqual(readFileSync(fileEnding(team.cache, "1.0.0.tar")));
  });
});
