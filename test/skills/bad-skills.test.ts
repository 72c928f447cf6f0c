import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { workTree } from "../../runtime/library/tree.ts";
import { verifyLibrary } from "../../verify/skills/verify.ts";
import { directory } from "../support/directory.ts";
import { CODE, CONFIG, codes, problemsOf, skill, treeOf } from "./fixture.ts";

const RUNAWAYS = {
  loops: ["for (;;) {}", /budget/],
  "loops-after-await": ["await 0; for (;;) {}", /budget/],
  "retries-for-ever": ["for (;;) try { await Promise.reject(); } catch {}", /budget|memory/],
  recurses: ["const down = (n: number): number => down(n + 1) + 1; down(0);", /stack/],
  "eats-memory": ["const all = []; for (;;) all.push(new Array(1e6).fill(1));", /memory|budget/],
  backtracks: ['/^(a+)+$/.test("a".repeat(60) + "b");', /budget/],
  throws: ['throw new Error("oops");', /oops/],
  "never-resolves": ["await new Promise(() => {});", /never settles/],
  "returns-nonsense": ['return { verdict: "maybe" };', /verdict/],
  "reaches-process": ["(globalThis as any).process.exit(1);", /threw/],
  "reaches-require": ['eval("require")("node:fs");', /threw/],
  "reaches-fetch": ["(globalThis as any).fetch();", /threw/],
  "reaches-clock": ['(globalThis as any)["Date"].now();', /threw/],
};

describe("a skill that misbehaves in the sandbox", () => {
  let found = {};
  beforeAll(async () => {
    const bad = Object.entries(RUNAWAYS).map(([name, [body]]) => [
      name,
      { code: `export const trigger = async (): Promise<any> => { ${body} };` },
    ]);
    found = await problemsOf({
      ...Object.fromEntries(bad),
      "top-level": { code: `${CODE}for (;;) {}` },
      "z-honest": {},
    });
  });

  test.each(Object.entries(RUNAWAYS))(
    "fails by name when it %s, although the guard blocks as the case expects",
    (name, [, cause]) => {
      expect(codes(found[name])).toEqual(["skill-failed"]);
      expect(found[name][0].message).toContain(name);
      expect(found[name][0].message.split(":").slice(1).join().replaceAll(name, "")).toMatch(cause);
    },
  );

  test("fails when it loops while loading", () => expect(codes(found["top-level"])).toContain("skill-failed"));
  test("does not harm the skill after it", () => expect(found["z-honest"]).toEqual([]));
});

describe("the type check", () => {
  const WRONG = 'const count: number = "one";\n';
  const SOURCES = {
    "wrong-type": [CODE + WRONG, "type"],
    "names-process": [`${CODE}export const unused = () => process.env;`, "type"],
    "names-fetch": [`${CODE}export const unused = () => fetch;`, "type"],
    "names-clock": [`${CODE}export const unused = () => Date.now();`, "not-repeatable"],
    "names-bytes": [`${CODE}export const unused = () => new Uint8Array(1);`, "not-available"],
    "wrong-export": ["export const trigger = () => 5;", "type"],
    "no-export": ["export const other = 5;", "type"],
    "no-check": [`// @ts-nocheck\n${CODE}${WRONG}`, "unchecked"],
    ignores: [`${CODE}// @ts-ignore\n${WRONG}`, "unchecked"],
    "pulls-in-lib": [`/// <reference lib="dom" />\n${CODE}`, "unchecked"],
    "widens-globals": [`${CODE}declare global { var process: any }`, "unchecked"],
    "hides-widening": [`${CODE}declare /**/ global { var fetch: any }`, "unchecked"],
    "imports-module": [`import fs from "node:fs";\n${CODE}fs;`, "bad-import"],
    "imports-parent": [`import { x } from "../honest/skill.ts";\n${CODE}x;`, "bad-import"],
    "imports-types": [
      `import type { Problem } from ${JSON.stringify(join(import.meta.dirname, "../../runtime/errors.ts"))};\n${CODE}`,
      "type",
    ],
    "bad-syntax": [`${CODE}const = ;`, "bad-syntax"],
    "compiler-only-syntax": [`${CODE}const big = 01.5;`, "type"],
  };
  let found = {};
  beforeAll(async () => {
    const skills = Object.fromEntries(Object.entries(SOURCES).map(([name, [code]]) => [name, { code }]));
    found = await problemsOf({
      ...skills,
      honest: { code: `${CODE}// Date.now() is not here.\nexport const sign = "new Date";` },
    });
  });

  test.each(Object.entries(SOURCES))("refuses %s", (name, [, code]) => expect(codes(found[name])).toContain(code));
  test("passes an honest skill among them", () => expect(found.honest).toEqual([]));
  test("gives the place in the skill's own file", () =>
    expect(found["wrong-type"]).toMatchObject([{ file: "library/skills/wrong-type/skill.ts", line: 3, column: 7 }]));

  test("does not obey the tree's tsconfig", async () => {
    const lax = '{ "compilerOptions": { "noCheck": true } }';
    const files = {
      ...CONFIG,
      ...skill("one", { code: CODE + WRONG }),
      "tsconfig.json": lax,
      "library/skills/one/tsconfig.json": lax,
    };
    expect(codes((await verifyLibrary(workTree(directory(files)))).problems)).toEqual(["type"]);
  });
});

test("links and .. in a skill are refused", async () => {
  const root = directory({ ...CONFIG, ...skill("one"), ...skill("two"), "outside.json": "{}" });
  symlinkSync(join(root, "outside.json"), join(root, "library/skills/one/words.json"));
  symlinkSync(join(root, "library/skills/two"), join(root, "library/skills/three"));
  const { problems, skills } = await verifyLibrary(workTree(root));
  expect(codes(problems)).toEqual(["link", "link"]);
  expect(skills.filter(({ passed }) => passed)).toMatchObject([{ name: "two" }]);

  const climbing = await verifyLibrary(treeOf(skill("one"), { "library/skills/one/../../words.json": "{}" }));
  expect(codes(climbing.problems)).toEqual(["bad-path"]);
});

test("CRLF and a BOM change neither the result nor the digest", async () => {
  const clean = { ...CONFIG, ...skill("one") };
  const saved = Object.fromEntries(
    Object.entries(clean).map(([path, text]) => [path, `\uFEFF${text.replaceAll("\n", "\r\n")}`]),
  );
  const result = await verifyLibrary(workTree(directory(saved)), { base: treeOf(clean) });
  const { digest } = (await verifyLibrary(treeOf(clean))).skills[0];
  expect(result).toMatchObject({ passed: true, skills: [{ digest }] });
  expect((await verifyLibrary(treeOf(saved), { base: treeOf(clean), changed: true })).skills).toEqual([]);
});

test("no skills, no cases and no README are failures", async () => {
  expect(codes((await verifyLibrary(treeOf())).problems)).toEqual(["no-skills"]);
  const bare = Object.entries(skill("bare")).filter(([path]) => path.includes("/skill."));
  const { problems } = await verifyLibrary(treeOf(Object.fromEntries(bare), skill("empty", { cases: [] })));
  expect(codes(problems)).toEqual(["missing-file", "missing-file", "bad-value"]);
});

test("the errors of every file come at once, with places and suggestions", async () => {
  const cases =
    "cases:\n  - name: a\n    steps:\n      - { call: wipe, expcet: block }\n      - { call: wipe, expect: blok }\n";
  const { problems } = await verifyLibrary(
    treeOf(skill("one", { cases, manifest: "maturty: stable" }), { "library/harnesses/a.yaml": "ad: []" }),
  );
  expect(problems.map(({ file, line, column, fix }) => `${file}:${line}:${column} ${fix}`)).toEqual([
    'library/harnesses/a.yaml:1:1 Did you mean "add"?',
    'library/skills/one/cases.yaml:4:23 Did you mean "expect"?',
    'library/skills/one/cases.yaml:5:31 Did you mean "block"?',
    'library/skills/one/skill.yaml:6:1 Did you mean "maturity"?',
  ]);
});
