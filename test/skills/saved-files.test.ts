import { expect, test } from "vitest";
import { loadLibrary } from "../../runtime/library/load.ts";
import { memoryTree } from "../../runtime/library/tree.ts";
import { verifyLibrary } from "../../verify/skills/verify.ts";
import { CASES, CONFIG, skill, treeOf } from "./fixture.ts";

const HARNESS = "library/harnesses/default.yaml";

test("lines that end in CR alone give the same library, also after a comment", async () => {
  const clean = { ...CONFIG, ...skill("one"), [HARNESS]: "# Ours.\nadd: [one]\n" };
  const saved = Object.fromEntries(Object.entries(clean).map(([path, text]) => [path, text.replaceAll("\n", "\r")]));
  expect(await loadLibrary(memoryTree(saved))).toEqual(await loadLibrary(memoryTree(clean)));
});

test("an empty harness is refused, since it would switch every defense off", () =>
  expect(loadLibrary(treeOf({ [HARNESS]: "# Ours.\n" }))).rejects.toThrow("this file is empty"));

test("a misnamed skills.yaml is refused, and not replaced by the defaults", () =>
  expect(loadLibrary(memoryTree({ "skills.yml": "upstream: none" }))).rejects.toThrow("Name it skills.yaml"));

test("a quoted format number is not taken for a newer format", () =>
  expect(loadLibrary(treeOf({ "skills.yaml": 'format: "1"' }))).rejects.toThrow("without quotes"));

test("a misnamed file of cases is pointed out", async () => {
  const { "library/skills/one/cases.yaml": _, ...rest } = skill("one");
  const { problems } = await verifyLibrary(treeOf(rest, { "library/skills/one/cases.yml": CASES }));
  expect(problems).toMatchObject([{ code: "missing-file", fix: "Rename cases.yml." }]);
});
