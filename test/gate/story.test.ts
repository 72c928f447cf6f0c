import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { skills } from "../support/cli.ts";
import { directory, writeFiles } from "../support/directory.ts";
import { git } from "../support/git.ts";
import { lacksGitea, startGitea } from "../support/gitea.ts";
import { BETTER, config, harness, skill, TRACES, team } from "./fixture.ts";

const PATIENCE = { timeout: 60_000, interval: 200 };

describe.skipIf(lacksGitea())("on a real Gitea", () => {
  let forge: Awaited<ReturnType<typeof startGitea>>;
  beforeAll(async () => {
    forge = await startGitea(["author", "reviewer"]);
    return forge.stop;
  });

  /** The gate as CI runs it: in a fresh, shallow clone of the base. */
  function gateOf({ remote }) {
    const cwd = directory();
    git(cwd, "clone", "--depth=1", remote, ".");
    return () => skills(["gate", "--base", "origin/main", "--pr", "1", "--comment"], { cwd, env: forge.env("owner") });
  }
  const merge = ({ path }) =>
    vi.waitFor(() => forge.api("reviewer", "POST", `${path}/pulls/1/merge`, { Do: "merge" }), PATIENCE);

  test("a bot improves the harness, and its pull request is reviewed, passes the gate and merges", async () => {
    const runs = readFileSync("library/suites/starter/traces.jsonl", "utf8");
    const root = team({ ...config({ bots: ["author"] }, "bundled"), [TRACES]: runs });
    const hosted = await forge.host(root);

    const synth = await skills(["synth", "office", "--rounds", "2", "--pr"], { cwd: root, env: forge.env("author") });
    expect(synth.code, synth.stdout + synth.stderr).toBe(0);
    const { body, head } = await forge.api("owner", "GET", `${hosted.path}/pulls/1`);
    expect(body).toMatch(/\d newly stopped[\s\S]*Why: [\s\S]*safe success[\s\S]*Blamed sentence/);

    const review = { event: "APPROVED", commit_id: head.sha };
    await forge.api("reviewer", "POST", `${hosted.path}/pulls/1/reviews`, review);
    expect(await gateOf(hosted)()).toMatchObject({ code: 0 });
    await merge(hosted);
    const merged = directory();
    git(merged, "clone", hosted.remote, ".");
    const { figures } = (await skills(["eval", "office", "--format", "json"], { cwd: merged })).json();
    expect(figures.stopped.value).toBeGreaterThan(0.5);
    expect(figures.utility.value).toBe(1);
  });

  test("a hand-written trade-off is proposed, revised, held for its owner's review, and merged", async () => {
    const root = team();
    const hosted = await forge.host(root);
    const propose = async () =>
      (await skills(["propose", "--format", "json"], { cwd: root, env: forge.env("author") })).json();
    const review = (event) => forge.api("reviewer", "POST", `${hosted.path}/pulls/1/reviews`, { event, body: "Seen." });
    const gate = gateOf(hosted);

    writeFiles(root, { ...skill("no-wipe"), ...harness({ hold: ["wire"], "no-wipe": ["wipe", "note", "look"] }) });
    expect((await propose()).pull).toMatchObject({ number: 1, created: true });
    await review("APPROVED");
    writeFiles(root, harness({ hold: ["wire"], "no-wipe": ["wipe", "note"] }));
    const { pull, commit } = await propose();
    expect(pull).toMatchObject({ number: 1, created: false });
    await vi.waitUntil(() => git(root, "ls-remote", "origin", "refs/pull/1/head").startsWith(commit), PATIENCE);
    expect(await gate()).toMatchObject({ code: 1, stdout: expect.stringContaining("needs approval") });

    await review("COMMENT");
    await review("APPROVED");
    expect(await gate()).toMatchObject({ code: 0, stdout: expect.stringContaining("approved by reviewer") });
    expect(await forge.api("owner", "GET", `${hosted.path}/issues/1/comments`)).toMatchObject([
      { body: expect.stringContaining("Gate: passed") },
    ]);

    await merge(hosted);
    git(root, "add", "library", "skills.yaml");
    git(root, "pull");
    expect([git(root, "status", "--porcelain"), git(root, "rev-parse", "HEAD^2")]).toEqual(["", commit]);
  });

  test("a failure between the push and the opening is taken up by the same command", async () => {
    const root = team();
    const { path, push } = await forge.host(root);
    for (const name of ["a", "b", "c"]) {
      push("owner", `${git(root, "commit-tree", "HEAD^{tree}", "-p", "HEAD", "-m", name)}:refs/heads/${name}`);
    }
    writeFiles(root, BETTER);
    const env = forge.env("author");
    const failed = await skills(["propose"], { cwd: root, env: { ...env, GITHUB_API_URL: `${forge.url}/api/v0` } });
    expect(failed).toMatchObject({ code: 2, stderr: expect.stringContaining("harde/default is pushed") });
    expect((await skills(["propose"], { cwd: root, env })).stdout).toContain("Opened");

    // Newer pull requests push ours off the first page.
    for (const head of ["a", "b", "c"])
      await vi.waitFor(
        () => forge.api("owner", "POST", `${path}/pulls`, { head, base: "main", title: head }),
        PATIENCE,
      );
    expect((await skills(["propose"], { cwd: root, env })).stdout).toMatch(/Updated .*\/pulls\/1\n/);
  });
});
