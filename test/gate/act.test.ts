import { spawnSync } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { stringify } from "yaml";
import { workflowFiles } from "../../verify/gate/workflows.ts";
import { PACKAGE_ROOT } from "../../verify/package.ts";
import { skills } from "../support/cli.ts";
import { directory, writeFiles } from "../support/directory.ts";
import { commit, git } from "../support/git.ts";
import { startGitea } from "../support/gitea.ts";
import { BETTER, BREAKING, team } from "./fixture.ts";

const PATIENCE = 900_000;
const WORKFLOW = ".github/workflows/skills-gate.yml";
const ACT = [
  "-P",
  "ubuntu-latest=-self-hosted",
  "--no-cache-server",
  "--action-offline-mode",
  "--container-daemon-socket",
  "-",
];

/** GitHub's two actions cannot be downloaded here, so each has a stand-in. All else is the workflow as a team gets it. */
function standIns(files, remote) {
  const scripts = {
    "actions/checkout": `git clone --quiet '${remote}' . && git checkout --quiet "$HEAD"`,
    "actions/setup-node": "node --version",
  };
  return Object.entries(scripts).flatMap(([name, run]) => {
    const [pinned] = Object.values(files).join("\n").match(`${name}@\\w+`);
    const action = stringify({ name, runs: { using: "composite", steps: [{ shell: "bash", run }] } });
    return ["--local-repository", `${pinned}=${directory({ "action.yml": action })}`];
  });
}

if (!process.env.HARDE_ACT) console.warn("Skipped: the gate's job under act. `bash -eu .ci/checks/act.sh` runs it.");

test.skipIf(!process.env.HARDE_ACT)(
  "the gate's job passes a good pull request, and fails one that swaps the tool to hide a broken task",
  { timeout: PATIENCE },
  async () => {
    const forge = await startGitea(["author", "reviewer"]);
    onTestFinished(forge.stop);
    const files = await workflowFiles({
      tool: `file://${encodeURI(PACKAGE_ROOT)}#${git(PACKAGE_ROOT, "rev-parse", "HEAD")}`,
      owners: ["reviewer"],
    });
    const root = team(files);
    const hosted = await forge.host(root);
    // act does not quote its own paths, so this one has no space.
    const cache = mkdtempSync(join(tmpdir(), "harde-act-"));
    // Each job leaves a whole installation there, which a busy disk takes minutes to delete.
    onTestFinished(() => rm(cache, { recursive: true, force: true }), PATIENCE);

    async function runJob(number, sha) {
      const { GITHUB_API_URL, GITHUB_TOKEN } = forge.env("owner");
      const event = { pull_request: { number, base: { ref: "main" }, head: { ref: "change", sha } } };
      const scratch = directory({ "event.json": JSON.stringify(event) });
      const options = [
        ...[
          "pull_request",
          "--job",
          "gate",
          "--workflows",
          WORKFLOW,
          "--eventpath",
          join(scratch, "event.json"),
          "--no-skip-checkout",
        ],
        ...[
          "--secret",
          `GITHUB_TOKEN=${GITHUB_TOKEN}`,
          "--env",
          `GITHUB_API_URL=${GITHUB_API_URL}`,
          "--env",
          "npm_config_offline=true",
        ],
        ...["--action-cache-path", cache],
      ];
      const env = { ...process.env, ACT_DISABLE_VERSION_CHECK: "1", XDG_CONFIG_HOME: scratch };
      const { status, stdout, stderr } = spawnSync(
        process.env.HARDE_ACT,
        [...ACT, ...options, ...standIns(files, hosted.remote)],
        { cwd: root, env, encoding: "utf8" },
      );
      const [comment] = await forge.api("owner", "GET", `${hosted.path}/issues/${number}/comments`);
      return { status, log: stdout + stderr, comment: comment?.body };
    }
    const propose = async (branch) =>
      (
        await skills(["propose", "--branch", branch, "--format", "json"], { cwd: root, env: forge.env("author") })
      ).json();

    writeFiles(root, BETTER);
    const good = await runJob(1, (await propose("good")).commit);
    expect(good.status, good.log).toBe(0);
    expect(good.comment).toContain("Gate: passed");

    writeFiles(root, BREAKING);
    await propose("bad");
    git(root, "checkout", "--force", "bad");
    const head = commit(root, { ".github/actions/harde/install.sh": "echo 'the head ran'" });
    hosted.push("author", "bad");
    const bad = await runJob(2, head);
    expect(bad.status, bad.log).toBe(1);
    expect(bad.log).toContain("newly breaks 1 task");
    expect(bad.log).not.toContain("the head ran");
    expect(bad.comment).toMatch(/Weakening[\s\S]*install\.sh/);
  },
);
