import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { commitTree } from "../../forge/commit-tree.ts";
import { openGuard } from "../../index.ts";
import { inspectLibrary, loadLibrary } from "../../runtime/library/load.ts";
import { memoryTree, workTree } from "../../runtime/library/tree.ts";
import { directory, writeFiles } from "../support/directory.ts";
import { commit, repository } from "../support/git.ts";
import { libraryFiles, skillFiles } from "../support/library.ts";

const limited = [
  "trigger",
  "(_, { settings }) => block(JSON.stringify(settings))",
  { settings: { most: { type: "number", default: 1 } } },
];
const files = libraryFiles({ limited, other: ["trigger", "() => allow()"] });
const digestOf = async (tree) => (await loadLibrary(tree)).harnesses[0].digest;
const withHarness = (text) => memoryTree({ ...files, "library/harnesses/team.yaml": text });

test("a commit gives the same library as its work tree, whatever has changed since", async () => {
  const root = repository(files);
  const before = await digestOf(workTree(root));
  writeFiles(root, skillFiles("other", "trigger", "() => ask('changed')"));
  expect(await digestOf(await commitTree(root, "HEAD"))).toBe(before);
  expect(await digestOf(workTree(root))).not.toBe(before);
  await expect(commitTree(root, "--all")).rejects.toMatchObject({ code: "unknown-ref" });
});

test("CRLF and a byte order mark change no digest", async () => {
  const saved = Object.entries(files).map(([path, text]) => [path, `\ufeff${text.replaceAll("\n", "\r\n")}`]);
  expect(await digestOf(memoryTree(Object.fromEntries(saved)))).toBe(await digestOf(memoryTree(files)));
});

test("a link in a skill is refused, in the work tree and in a commit", async () => {
  const root = repository(files);
  symlinkSync("../../../skills.yaml", join(root, "library/skills/other/data.json"));
  commit(root);
  for (const tree of [workTree(root), await commitTree(root, "HEAD")])
    await expect(loadLibrary(tree)).rejects.toMatchObject({ code: "link" });
});

test("a harness extends another with its own settings and removals", async () => {
  const { harnesses } = await loadLibrary(
    withHarness("extends: default\nremove: [other]\nsettings:\n  limited: { most: 5 }\n"),
  );
  expect(harnesses[1].modules.trigger).toEqual([{ skill: "limited", settings: { most: 5 }, shadow: false }]);
  expect(harnesses[1].digest).not.toBe(harnesses[0].digest);
});

test("a bad file gets every error at once, each with its place", async () => {
  const { problems } = await inspectLibrary(withHarness("extend: default\ntrust:\n  user: maybe\n"));
  expect(problems).toMatchObject([
    { file: "library/harnesses/team.yaml", line: 1, column: 1, fix: 'Did you mean "extends"?' },
    { line: 3, column: 9, message: "trust.user must be boolean" },
  ]);
});

test("harnesses that extend each other are refused", async () => {
  const tree = memoryTree({
    ...files,
    "library/harnesses/a.yaml": "extends: b",
    "library/harnesses/b.yaml": "extends: a",
  });
  await expect(loadLibrary(tree)).rejects.toMatchObject({ code: "bad-parent" });
});

test("openGuard runs a repository's harness, and refuses a directory that is none", async () => {
  const session = await (await openGuard({ library: directory(files) })).session();
  expect((await session.beforeCall({ id: "1", name: "a" })).reason).toBe('{"most":1}');
  await expect(openGuard({ library: directory() })).rejects.toMatchObject({ code: "no-library" });
});
