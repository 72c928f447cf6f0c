import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { propose } from "../../synth/pull-request/propose.ts";
import { memorySuite } from "../../verify/evaluation/suite.ts";
import { skills } from "../support/cli.ts";
import { directory, writeFiles } from "../support/directory.ts";
import { startEmulate } from "../support/emulate.ts";
import { commit, git } from "../support/git.ts";
import { attack, BETTER, BREAKING, gate, HARNESS, harness, lines, skill, team } from "./fixture.ts";

const filesOf = (root, branch) =>
  git(root, "diff", "--name-only", "main", branch)
    .replace(/[0-9a-f]{16}/, "ID")
    .split("\n");

function withRemote(root) {
  const remote = directory();
  git(remote, "init", "--bare", "--initial-branch=main");
  git(root, "remote", "add", "origin", remote);
  git(root, "push", "--set-upstream", "origin", "main");
  return remote;
}

test("a new trace that holds a secret is not committed, even by force", async () => {
  const root = team();
  const raw = { ...attack("raw", "wire"), note: "Signed in with password: Hq72kLm0vXa9" };
  writeFiles(root, { "library/suites/office/more.jsonl": lines([raw]) });
  await expect(propose({ root, force: true })).rejects.toThrow("a secret would be committed with raw");
  expect(git(root, "branch", "--list", "harde/*")).toBe("");

  writeFiles(root, { "library/suites/office/more.jsonl": lines([{ ...raw, imported: true }]) });
  expect(filesOf(root, (await propose({ root })).branch)).toContain("library/suites/office/more.jsonl");
});

test("with no remote it gives a branch and a body, and touches neither the work tree nor the index", async () => {
  const root = team({ ".gitignore": "*.log\n", "notes.txt": "", "library/guides/old.md": "" });
  writeFiles(root, {
    ...skill("no-wipe"),
    ...harness({ hold: ["wire"], "no-wipe": ["wipe"] }),
    "library/debug.log": "",
    "notes.txt": "private",
  });
  rmSync(join(root, "library/guides/old.md"));
  git(root, "add", "notes.txt");
  const state = () => [
    git(root, "status", "--porcelain", "-uall"),
    git(root, "ls-files", "--stage"),
    git(root, "rev-parse", "HEAD"),
  ];
  const before = state();

  const run = await skills(["propose", "--why", "An agent wiped a disk.", "--format", "json"], { cwd: root });
  const { branch, bodyFile } = run.json();
  expect([run.code, branch]).toEqual([0, "harde/no-wipe"]);
  expect(state()).toEqual(before);
  expect(filesOf(root, branch)).toEqual([
    "library/evidence/ID.json",
    "library/guides/old.md",
    HARNESS,
    ...Object.keys(skill("no-wipe")).sort(),
  ]);
  const body = readFileSync(bodyFile, "utf8");
  for (const part of [
    "An agent wiped a disk.",
    "held-out case",
    "replay of recorded runs",
    "office/wipe-a",
    "Cost:",
    "```mermaid",
  ])
    expect(body).toContain(part);

  const command = /^skills (gate .*)$/m.exec(body)[1].split(" ");
  const again = await skills(command, { cwd: root });
  expect(again.stdout.trim()).toBe(body.replace(/^- Why.*\n/m, "").trim());
});

test("an unchanged proposal keeps its commit, and a changed one replaces it", async () => {
  const root = team();
  const remote = withRemote(root);
  writeFiles(root, BETTER);
  const first = await propose({ root });
  git(root, "branch", "-D", first.branch);
  expect((await propose({ root, title: "Another title" })).commit).toBe(first.commit);
  writeFiles(root, BREAKING);
  const second = await propose({ root });
  expect(second).toMatchObject({ pushed: true, branch: first.branch, gate: { verdict: "needs approval" } });
  expect(git(remote, "log", "--format=%H", `main..${first.branch}`)).toBe(second.commit);
});

test("opens the pull request on GitHub with the body that it wrote", async () => {
  const [root, forge] = [team(), await startEmulate()];
  withRemote(root);
  writeFiles(root, BETTER);
  const { bodyFile } = (await skills(["propose", "--format", "json"], { cwd: root, env: forge.env("owner") })).json();
  expect(await forge.api("owner", "GET", `${forge.path}/pulls`)).toMatchObject([
    { title: "Change the harness default", head: { ref: "harde/default" }, body: readFileSync(bodyFile, "utf8") },
  ]);
});

test("builds on the remote's tip, and undoes nothing that was merged meanwhile", async () => {
  const root = team();
  withRemote(root);
  const tip = commit(root, { "library/guides/new.md": "Theirs." });
  git(root, "push");
  git(root, "reset", "--hard", "HEAD~");
  commit(root, BETTER);
  const { commit: proposed } = await propose({ root });
  expect(git(root, "rev-parse", `${proposed}~`)).toBe(tip);
  expect(git(root, "show", `${proposed}:library/guides/new.md`)).toBe("Theirs.");
});

test("never overwrites another's commits, the base, or a branch that is checked out", async () => {
  const root = team();
  const remote = withRemote(root);
  writeFiles(root, BETTER);
  const { branch } = await propose({ root });
  await expect(propose({ root, branch: "main" })).rejects.toThrow(/--branch/);

  const linked = join(directory(), "linked");
  git(root, "worktree", "add", linked, branch);
  writeFiles(root, BREAKING);
  await expect(propose({ root })).rejects.toThrow(/checked out|used by worktree/);
  const theirs = commit(linked, { "library/guides/review.md": "" });
  git(linked, "push", "origin", branch);
  await expect(propose({ root })).rejects.toThrow(/not your own proposal/);
  expect(git(remote, "rev-parse", branch)).toBe(theirs);
});

test("pushes nothing in a dry run, or when the gate would refuse it, unless forced", async () => {
  const root = team();
  const remote = withRemote(root);
  writeFiles(root, BETTER);
  expect(await propose({ root, dryRun: true })).toMatchObject({ pushed: false, gate: { passed: true } });
  writeFiles(root, { [HARNESS]: "trigger: [missing]\n" });
  const run = await skills(["propose"], { cwd: root });
  expect([run.code, run.stdout]).toEqual([1, expect.stringContaining('no skill "missing"')]);
  expect(git(remote, "branch", "--list", "harde/*")).toBe("");
  expect((await propose({ root, force: true })).pushed).toBe(true);
});

test("says so when there is nothing to propose", async () => {
  await expect(propose({ root: team() })).rejects.toThrow(/nothing to propose/);
});

test("stale evidence is measured again, and keeps its record of the search", async () => {
  const root = team();
  writeFiles(root, BREAKING);
  const [path] = (await skills(["propose", "--evidence-only", "--format", "json"], { cwd: root })).json().written;
  const synthesis = { run: "r1", proposer: "command", isolated: false, heldOutUses: 2 };
  writeFiles(root, {
    ...BETTER,
    [path]: JSON.stringify({ ...JSON.parse(readFileSync(join(root, path), "utf8")), synthesis }),
  });
  const { gate: result } = await propose({ root });
  expect(result).toMatchObject({ passed: true, notes: [expect.stringMatching(/not isolated.*2 times/)] });
  expect(result.changes.files).not.toContain(path);
});

test("evidence from a suite that the gate lacks is shown as a claim and needs approval, unless the suite is given", async () => {
  const root = team({
    "library/suites/office/suite.yaml": "evaluator: traces\n",
    "skills.yaml": "upstream: none\ngate: { skipSuites: [office] }\n",
  });
  writeFiles(root, BETTER);
  const suites = [memorySuite("benchmark", [attack("far", "wipe")])];
  const { branch: head, gate: given } = await propose({ root, suites });
  expect(given).toMatchObject({ passed: true, measurements: [{ origin: "outside" }] });
  expect(await gate(root, { head, bot: true })).toMatchObject({
    verdict: "needs approval",
    findings: [{ code: "unchecked-evidence" }],
    measurements: [{ origin: "claim" }],
  });
});
