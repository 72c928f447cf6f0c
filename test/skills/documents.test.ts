import { expect, test } from "vitest";
import { parseDocument, readDocument } from "../../runtime/files/document.ts";
import { format } from "../../runtime/generated/harness.ts";
import { findSkill } from "../../runtime/library/find.ts";
import { loadLibrary } from "../../runtime/library/load.ts";
import { memoryTree } from "../../runtime/library/tree.ts";
import { skillFiles } from "../support/library.ts";

const problemsIn = (text) => readDocument(format, text, "own.yaml").problems;

test("a syntax error is reported once, without those that follow from it", () => {
  expect(problemsIn("```yaml\nadd: [a]\nsummary: x\n```\n")).toMatchObject([{ code: "bad-syntax", line: 1 }]);
});

test("a non-breaking space that breaks the syntax is named", () => {
  expect(problemsIn("summary: x\nadd:\u00a0[a]\n")).toMatchObject([
    { line: 2, fix: expect.stringContaining("non-breaking") },
  ]);
});

test.each([
  ["a repeated key", '{\n  "summary": "a",\n  "summary": "b"\n}'],
  ["a wrong value", '{\n  "summary": "a",\n  "add": 1\n}'],
])("JSON with %s is refused at its line", (_flaw, text) => {
  expect(() => parseDocument(format, text, "own.json")).toThrow("own.json:3:");
});

test("a skill is built again when any of its files has changed", async () => {
  const load = async (files) => {
    const tree = memoryTree({ "skills.yaml": "upstream: none\n", ...skillFiles("one", "trigger", "allow"), ...files });
    return findSkill(await loadLibrary(tree), "one");
  };
  const versions = await Promise.all(
    [
      {},
      skillFiles("one", "trigger", "block"),
      { "library/skills/one/a.json": "1" },
      { "library/skills/one/a.json": "2" },
      { "library/skills/one/b.json": "2" },
    ].map(load),
  );
  expect(new Set(versions.map(({ digest }) => digest)).size).toBe(5);
  expect((await load(skillFiles("one", "trigger", "allow", { version: "2.0.0" }))).manifest.version).toBe("2.0.0");
});
