import { join } from "node:path";
import { expect, test } from "vitest";
import { commitTree } from "../../forge/commit-tree.ts";
import { loadLibrary } from "../../runtime/library/load.ts";
import { loadSkill } from "../../runtime/library/skill.ts";
import { workTree } from "../../runtime/library/tree.ts";
import { gitHistory } from "../../verify/skills/history.ts";
import { verifyLibrary } from "../../verify/skills/verify.ts";
import { skills } from "../support/cli.ts";
import { writeFiles } from "../support/directory.ts";
import { commit, git, repository } from "../support/git.ts";
import { CASES, CODE, CONFIG, codes, problemsOf, skill, treeOf } from "./fixture.ts";

const EDITED = CODE.replace("no wiping", "never wipe");
const parent = async (name, parts = {}) => ({
  name,
  version: parts.version ?? "1.0.0",
  digest: (await loadSkill(treeOf(skill(name, parts)), name)).digest,
});
const from = (...parents) => `lineage: ${JSON.stringify({ parents })}\n`;
const below = (files) => Object.fromEntries(Object.entries(files).map(([path, text]) => [`a b/${path}`, text]));

test("a changed digest needs a higher version than the base's", async () => {
  const heads = {
    stale: { code: EDITED },
    raised: { code: EDITED, version: "1.0.1" },
    lowered: { version: "0.9.0" },
    "new-cases": { cases: `${CASES}# More to come.\n` },
    "new-default": { manifest: "settings: { limit: { default: 2 } }" },
  };
  const found = await problemsOf(heads, { base: treeOf(...Object.keys(heads).map((name) => skill(name))) });
  expect(Object.keys(found).filter((name) => codes(found[name]).join() === "stale-version")).toEqual([
    "stale",
    "lowered",
    "new-default",
  ]);
  expect([...found.raised, ...found["new-cases"]]).toEqual([]);
  expect(found.stale).toMatchObject([{ line: 2, column: 10, fix: "Raise it, for example to 1.0.1." }]);
});

test("--changed checks the edited skills, those that run beside them and the harnesses", async () => {
  const beside = skill("beside", { cases: `defaults: { with: [edited, still] }\n${CASES}` });
  const harness = { "library/harnesses/main.yaml": "add: [listed, gone]" };
  const rest = [beside, skill("still"), skill("listed"), harness];
  const base = treeOf(skill("edited"), skill("gone"), ...rest);
  const result = await verifyLibrary(treeOf(skill("edited", { code: EDITED, version: "2.0.0" }), ...rest), {
    base,
    changed: true,
  });
  expect(result.skills).toMatchObject([
    { name: "beside", passed: true },
    { name: "edited", passed: true },
  ]);
  expect(result.problems).toMatchObject([{ message: 'there is no skill "gone"' }]);
});

test("named skills are checked alone, and a misspelt name cannot pass", async () => {
  const tree = treeOf(skill("good"), skill("broken", { code: "(" }));
  expect(await verifyLibrary(tree, { names: ["good"] })).toMatchObject({ passed: true, skills: [{ name: "good" }] });
  await expect(verifyLibrary(tree, { names: ["goood"] })).rejects.toThrow('Did you mean "good"?');
});

test("a parent must exist with that version and digest, and be no descendant", async () => {
  const root = await parent("root");
  const found = await problemsOf({
    root: {},
    child: { manifest: from(root) },
    forged: { manifest: from({ ...root, digest: `sha256:${"0".repeat(64)}` }) },
    itself: { manifest: from(await parent("itself")) },
    hen: { manifest: from(await parent("egg")) },
    egg: { manifest: from(await parent("hen")) },
  });
  expect(Object.values(found).map((problems) => codes(problems).join())).toEqual([
    "",
    "",
    "unknown-parent",
    "bad-lineage",
    "bad-lineage",
    "bad-lineage",
  ]);
});

test("a fork outlives its parent's upgrade upstream, but cannot newly claim a lost version", async () => {
  const resolvePin = () => loadLibrary(treeOf(skill("theirs", { code: EDITED, version: "2.0.0" })));
  const pin = { "skills.yaml": "upstream: { source: releases, root: root.json, version: 2.0.0 }" };
  const fork = treeOf(pin, skill("ours", { manifest: from(await parent("theirs")) }));
  expect((await verifyLibrary(fork, { resolvePin, base: fork })).problems).toEqual([]);
  expect(codes((await verifyLibrary(fork, { resolvePin, base: treeOf(pin) })).problems)).toEqual(["unknown-parent"]);
});

test("parents are found in the history, deleted ones too, and show draws them", async () => {
  const root = repository({ ...CONFIG, ...skill("first") });
  const second = { code: EDITED, version: "2.0.0", manifest: from(await parent("first")) };
  commit(root, skill("first", second));
  git(root, "rm", "-r", "library/skills/first");
  commit(root, skill("heir", { manifest: from(await parent("first", second)) }));

  expect(codes((await verifyLibrary(workTree(root))).problems)).toEqual(["unknown-parent"]);
  expect((await verifyLibrary(await commitTree(root, "HEAD"), { history: gitHistory(root) })).problems).toEqual([]);
  const { stdout } = await skills(["show", "heir"], { cwd: root });
  expect(stdout).toMatch(
    /\nheir 1\.0\.0 .*\n└─ first 2\.0\.0 .*\(commit \w+\)\n {3}└─ first 1\.0\.0 .*\(commit \w+\)\n$/,
  );
});

test("the command compares with HEAD, or with --base, also below a repository's root", async () => {
  const root = repository(below({ ...CONFIG, ...skill("one") }));
  const verify = (...args) => skills(["-C", "a b", "verify", ...args], { cwd: root });
  writeFiles(root, below(skill("one", { code: EDITED })));
  expect(await verify()).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("skill.yaml:2:10  the content changed"),
  });
  commit(root);
  expect(await verify("--changed")).toMatchObject({ code: 0, stdout: "✓ no skill has changed\n" });
  expect(await verify("--base", "HEAD~", "--format", "github")).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/^::error file=a b\/library/),
  });
  expect(await verify("--base", "no-such-branch")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("no-such-branch"),
  });
});

test("--changed finds edited, staged, untracked and ignored skills, and those that run beside them", async () => {
  const beside = skill("beside", { cases: `defaults: { with: [edited] }\n${CASES}` });
  const committed = [skill("edited"), skill("still"), skill("resaved"), beside, { ".gitignore": "ignored" }];
  const cwd = join(repository(below(Object.assign({ ...CONFIG }, ...committed))), "a b");
  writeFiles(cwd, {
    ...skill("edited", { code: EDITED, version: "2.0.0" }),
    ...skill("staged"),
    ...skill("untracked"),
  });
  writeFiles(cwd, { ...skill("ignored"), ...skill("resaved", { code: CODE.replaceAll("\n", "\r\n") }) });
  git(cwd, "add", "library/skills/staged");
  const result = (await skills(["verify", "--changed", "--format", "json"], { cwd })).json();
  expect(result.problems).toEqual([]);
  expect(result.skills.map(({ name }) => name)).toEqual(["beside", "edited", "ignored", "staged", "untracked"]);
});
