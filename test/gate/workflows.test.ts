import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { workflowFiles, writeWorkflows } from "../../verify/gate/workflows.ts";
import { directory, writeFiles } from "../support/directory.ts";
import { git } from "../support/git.ts";
import { BETTER, HARNESS, team } from "./fixture.ts";
import { runLastStep, workflow } from "./jobs.ts";

const PIN = `https://forge.example/org/harde.git#${"a".repeat(40)}`;
const read = (...path) => readFileSync(join(...path), "utf8");

test("a team gets this repository's workflows, and can name its tool and owners later", async () => {
  const root = directory();
  const { created, needs } = await writeWorkflows(root, {});
  const copies = created.filter((path) => /\.(yml|sh)$/.test(path));
  expect(copies).toContain(".github/workflows/skills-gate.yml");
  expect(copies).not.toContain(".github/workflows/ci.yml");
  for (const path of copies) expect(read(root, path)).toBe(read(path));
  expect(needs.at(-1)).toContain("--owner");

  expect(await writeWorkflows(root, { owners: ["org/security"] })).toMatchObject({ extended: [".github/CODEOWNERS"] });
  expect(read(root, ".github/CODEOWNERS")).toContain("\n/.github/ @org/security\n");
  await expect(writeWorkflows(root, { owners: ["other"] })).rejects.toThrow(/filled in already/);
});

test("a repository's own CODEOWNERS stays in force", async () => {
  const root = directory({ CODEOWNERS: "* @theirs\n" });
  expect(await writeWorkflows(root, { tool: PIN })).toMatchObject({ kept: ["CODEOWNERS"], needs: [] });
  expect(existsSync(join(root, ".github/CODEOWNERS"))).toBe(false);
});

test.each(["harde", "harde@0.1.0", "https://forge.example/org/harde.git#main", "https://forge.example/harde.tgz"])(
  "%s is no pin, for init or for CI",
  async (tool) => {
    await expect(workflowFiles({ tool })).rejects.toThrow(/does not pin/);
    const cwd = directory({ "install.sh": read(".github/actions/harde/install.sh"), "source.txt": `${tool}\r\n` });
    const { status, stdout } = spawnSync("bash", ["install.sh"], {
      cwd,
      env: { PATH: process.env.PATH, RUNNER_TEMP: cwd },
      encoding: "utf8",
    });
    expect([status, stdout]).toEqual([2, expect.stringContaining("Pin the tool")]);
  },
);

test("no workflow grants anything by default, and those that run a pull request's code or a proposer hold no forge token", () => {
  for (const name of readdirSync(".github/workflows")) expect(workflow(name).permissions).toEqual({});
  expect(JSON.stringify(workflow("ci.yml"))).not.toMatch(/secrets\.|github\.token|"write"/);
  const { search } = workflow("skills-synth.yml").jobs;
  expect(JSON.stringify(search)).toContain("skills synth");
  expect(JSON.stringify(search)).not.toMatch(/permissions|github\.token|GITHUB_TOKEN|APP_KEY|RELEASE_KEY|checkout/);
});

test("the proposing job takes only the library from what the proposer's job hands it", () => {
  const root = team();
  writeFiles(root, { ...BETTER, ".github/CODEOWNERS": "* @proposer\n" });
  const RUNNER_TEMP = directory({ "candidate.patch": `${git(root, "diff")}\n` });
  git(root, "checkout", ".");
  const env = { RUNNER_TEMP, GITHUB_REF_NAME: "main", HARNESS: "default", GITHUB_RUN_ID: "7" };
  expect(runLastStep(workflow("skills-synth.yml").jobs.propose, root, env).status).toBe(0);
  expect(git(root, "status", "--porcelain")).toBe(`M ${HARNESS}`);
  expect(git(root, "log", "-1", "harde/synth-default")).toContain("Workflow-Run: 7");
});

test("a tarball of the tool is kept among the guarded files", async () => {
  const [root, packed] = [directory(), directory({ "tool-1.0.0.tgz": "packed" })];
  await writeWorkflows(root, { tool: join(packed, "tool-1.0.0.tgz") });
  expect(read(root, ".github/actions/harde/harde.tgz")).toBe("packed");
  expect(read(root, ".github/actions/harde/source.txt")).toMatch(/\nharde.tgz\n$/);
});
