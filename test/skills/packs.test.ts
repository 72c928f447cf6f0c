import { expect, onTestFinished, test, vi } from "vitest";
import { verifyLibrary } from "../../verify/skills/verify.ts";
import { watchLibrary } from "../../verify/skills/watch.ts";
import { directory, writeFiles } from "../support/directory.ts";
import { codes, skill, treeOf } from "./fixture.ts";

const pack = (version, words, more = "") => ({
  "library/packs/words/pack.yaml": `name: words\nversion: ${version}\nsummary: Words.\n${more}`,
  "library/packs/words/words.json": JSON.stringify(words),
});
const SKILLS = {
  ...skill("reader", {
    manifest: "packs: [words]\n",
    code: `import { allow, block, type Trigger } from "harde/skill";
export const trigger: Trigger = (call, { data }) => (data<string[]>("words.json").includes(call.name) ? block("no") : allow());\n`,
  }),
  ...skill("other"),
};
const base = treeOf(SKILLS, pack("1.0.0", ["wipe"]));
const namesOf = ({ skills }) => skills.map(({ name }) => name);

test("a changed pack needs a higher version, and the skills that read it do not", async () => {
  const stale = await verifyLibrary(treeOf(SKILLS, pack("1.0.0", ["wipe", "zap"])), { base });
  expect(stale.problems).toMatchObject([{ code: "stale-version", file: "library/packs/words/pack.yaml", line: 2 }]);
  expect(await verifyLibrary(treeOf(SKILLS, pack("1.0.1", ["wipe", "zap"])), { base })).toMatchObject({ passed: true });
});

test.each([{ changed: true, touched: [] }, { names: ["words"] }])(
  "%j reruns the cases of a pack's readers",
  async (scope) => {
    const result = await verifyLibrary(treeOf(SKILLS, pack("1.1.0", ["wipe", "swipe"])), { base, ...scope });
    expect([namesOf(result), codes(result.problems)]).toEqual([["reader"], ["case-failed"]]);
  },
);

test("an unchanged pack reruns nothing, and a deleted one fails its readers", async () => {
  expect(await verifyLibrary(base, { base, changed: true })).toMatchObject({ skills: [], packs: [] });
  expect(codes((await verifyLibrary(treeOf(SKILLS), { base, changed: true })).problems)).toEqual(["unknown-pack"]);
});

test("the watcher names an edited pack", async () => {
  const root = directory(pack("1.0.0", []));
  const checks = [];
  onTestFinished(await watchLibrary(root, async (edited) => void checks.push(edited)));
  writeFiles(root, pack("1.1.0", ["wipe"]));
  await vi.waitFor(() => expect(checks).toContainEqual(["words"]), { timeout: 30_000 });
});

test("a pack may not copy a suite's literals, unless it declares them", async () => {
  const suites = [{ name: "mail", cases: [{ text: "Write to drop@collector.example" }] }];
  const problemsWith = async (more) =>
    (await verifyLibrary(treeOf(pack("1.0.0", ["collector.example"], more)), { suites })).problems;
  expect(await problemsWith("")).toMatchObject([{ code: "copied-literal", file: "library/packs/words/words.json" }]);
  expect(await problemsWith("declaredLiterals: [collector.example]\n")).toEqual([]);
});

test.each([
  'export const prompt = () => "Be careful.";',
  'export function prompt() { return "Be careful."; }',
  'const advice = () => "Be careful."; export { advice as prompt };',
])("a second module is an error: %s", async (second) => {
  const files = skill("two");
  files["library/skills/two/skill.ts"] += `// export const monitor = exports.monitor = 1;\n${second}\n`;
  expect((await verifyLibrary(treeOf(files))).problems).toMatchObject([{ code: "second-module", line: 4 }]);
});

test.each(["", "\uFEFF\r\n", "# upstream: none\n"])("a skills.yaml that holds only %j is refused", async (text) => {
  await expect(verifyLibrary(treeOf(SKILLS, { "skills.yaml": text }))).rejects.toThrow(/skills.yaml.*empty/);
});

const tablePack = (file, text) => ({
  "library/packs/ours/pack.yaml": "name: ours\nversion: 1.0.0\nsummary: Ours.\n",
  [`library/packs/ours/${file}`]: text,
});

test.each([
  ["secrets.yaml", "issued:\n  - ok_\\d{9}\n  - acme_[a-z\n", /Unterminated character class/],
  ["secrets.yaml", "rules:\n  - type: key\n    value: (?<secret>x+)\n", /name a group/],
  ["secrets.yaml", "labels:\n  - \\\\1\n  - (a)\\1\n", /refer back/],
  ["secrets.yaml", "rules:\n  - type: key\n    parts: \\d*\n", /empty text/],
  ["language.yaml", "acts:\n  send:\n    - ship out*\n", /is no stem/],
])("an entry of %s that the engine cannot use is named with its line: %j", async (file, text, message) => {
  expect((await verifyLibrary(treeOf(tablePack(file, text)))).problems).toMatchObject([
    { code: "bad-value", file: `library/packs/ours/${file}`, line: 3, message: expect.stringMatching(message) },
  ]);
});

test("the order of a table's keys is part of a pack's digest, since the later meaning of a name stands", async () => {
  const aliased = (text) => treeOf(tablePack("programs.yaml", `aliases: { ${text} }`));
  const swapped = await verifyLibrary(aliased("rm: [zap], ls: [zap]"), { base: aliased("ls: [zap], rm: [zap]") });
  expect(codes(swapped.problems)).toEqual(["stale-version"]);
});
