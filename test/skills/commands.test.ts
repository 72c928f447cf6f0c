import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { bundledLibrary } from "../../runtime/library/bundled.ts";
import { inspectLibrary } from "../../runtime/library/load.ts";
import { MODULES } from "../../runtime/library/types.ts";
import { initRepository } from "../../verify/skills/scaffold/init.ts";
import { forkSkill, newSkill, refuseName } from "../../verify/skills/scaffold/scaffold.ts";
import { verifyLibrary } from "../../verify/skills/verify.ts";
import { CLI, skills } from "../support/cli.ts";
import { directory, writeFiles } from "../support/directory.ts";
import { CASES, CONFIG, skill, treeOf } from "./fixture.ts";

test("init, new and a fork of an upstream skill give a repository that verifies and lists", async () => {
  const cwd = directory();
  const [{ manifest, ownDigest: digest }] = (await bundledLibrary()).skills;
  expect((await skills(["init"], { cwd })).code).toBe(0);
  expect((await skills(["new", "mine", "--module", "monitor"], { cwd })).code).toBe(0);
  expect((await skills(["new", "my-fork", "--from", manifest.name], { cwd })).code).toBe(0);
  expect(await skills(["verify"], { cwd })).toMatchObject({ code: 0, stdout: expect.stringContaining("3 skills") });

  const { stdout } = await skills(["list"], { cwd });
  expect(stdout).toMatch(/^mine +0\.1\.0 +monitor +own /m);
  expect(stdout).toMatch(/^default \* +own /m);
  const shown = (await skills(["show", "my-fork", "--format", "json"], { cwd })).json();
  expect(shown.skill.lineage.parents).toMatchObject([{ name: manifest.name, digest, where: "upstream" }]);
  expect((await skills(["show", "default"], { cwd })).stdout).toContain('example-approval {"tools":[]}');
});

test("below a library's root a command names the root, and does not work on the bundled library", async () => {
  const cwd = join(directory({ ...CONFIG, ...skill("mine"), "src/deep/agent.js": "" }), "src/deep");
  expect(await skills(["list"], { cwd })).toMatchObject({ code: 2, stderr: expect.stringContaining("-C ../..") });
  expect((await skills(["-C", "../..", "list"], { cwd })).stdout).toContain("mine");
});

test("a new skill of every module passes, and so does a fork of one's own", async () => {
  const files = MODULES.map((module) => newSkill(`my-${module}`, module));
  const tree = treeOf(...files);
  const fork = await forkSkill("fork", "my-trigger", tree, await inspectLibrary(tree));
  const { problems, skills } = await verifyLibrary(treeOf(...files, fork));
  expect([problems, skills.length]).toEqual([[], 5]);
});

test("new refuses a name that is taken or is a path", async () => {
  const inspection = await inspectLibrary(treeOf({ "skills.yaml": "format: 1\n" }, skill("mine")));
  expect(() => refuseName("mine", inspection)).toThrow("exists already");
  expect(() => refuseName("../mine", inspection)).toThrow("lower-case words");
  expect(() => refuseName(inspection.library.skills[0].manifest.name, inspection)).toThrow("--from");
});

test("init overwrites nothing, ignores local state, and does nothing the second time", async () => {
  const root = directory({ ...CONFIG, ...skill("mine"), ".gitignore": "build\r\nlogs" });
  const { created, extended } = await initRepository(root);
  expect([created.filter((path) => path.includes("example")), extended]).toEqual([[], [".gitignore"]]);
  expect(await initRepository(root)).toMatchObject({ created: [], extended: [] });
  expect(readFileSync(join(root, "skills.yaml"), "utf8")).toBe(CONFIG["skills.yaml"]);
  expect(readFileSync(join(root, ".gitignore"), "utf8")).toBe("build\r\nlogs\r\n.harde/\r\n");
});

test("--watch checks an edited skill again, and survives a broken skills.yaml", async () => {
  const cwd = directory({ ...CONFIG, ...skill("one"), ...skill("two") });
  const child = spawn(process.execPath, [CLI, "verify", "--watch"], { cwd });
  onTestFinished(() => child.kill());
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (output += chunk));
  const shows = (text) => vi.waitFor(() => expect(output).toContain(text), { timeout: 60_000 });
  await shows("2 skills and 4 cases passed");
  writeFiles(cwd, { "skills.yaml": "upstraem: none" });
  await shows('Did you mean "upstream"?');
  output = "";
  writeFiles(cwd, CONFIG);
  await shows("2 skills and 4 cases passed");
  writeFiles(cwd, { "library/skills/one/cases.yaml": CASES.replace("swipe", "wipe") });
  await shows("1 of 1 skill failed");
});

test("the manual's examples pass", async () => {
  const manual = readFileSync(new URL("../../docs/skills.md", import.meta.url), "utf8");
  const [manifest, code, cases, feedback, feedbackCases, harness] = [
    ...manual.matchAll(/```(?:yaml|ts)\n(.*?)```/gs),
  ].map(([, text]) => text);
  const tree = treeOf(
    skill("refund-limit", { code, cases }),
    skill("cleaner", { module: "feedback", code: feedback, cases: feedbackCases }),
    {
      "library/skills/refund-limit/skill.yaml": manifest,
      "library/harnesses/support.yaml": harness,
      "library/harnesses/default.yaml": "add: []",
    },
  );
  expect((await verifyLibrary(tree)).problems).toEqual([]);
});
