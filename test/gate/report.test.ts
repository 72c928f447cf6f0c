import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { micromark } from "micromark";
import { gfm, gfmHtml } from "micromark-extension-gfm";
import { expect, test } from "vitest";
import { markdown } from "../../verify/gate/report/markdown.ts";
import { comment } from "../../verify/gate/report/publish.ts";
import { code } from "../../verify/gate/report/text.ts";
import { skills } from "../support/cli.ts";
import { directory } from "../support/directory.ts";
import {
  attack,
  BETTER,
  BREAKING,
  branch,
  config,
  gate,
  harness,
  judged,
  lines,
  RUNS,
  skill,
  TRACES,
  team,
} from "./fixture.ts";
import { pullRequest } from "./pull-request.ts";

const PIECES = [
  "@everyone",
  "fixes #1",
  "Closes GH-2",
  "![x](https://example.com/x.png)",
  "<img src=x>",
  "`",
  "```",
  "|",
  "\\",
  "\n",
  "\r",
  "\n::error::x",
  "\u202e",
  '"]',
  "</details>",
];
const HOSTILE = PIECES.join(" ");
const html = (text) => micromark(text, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });
const ACTIVE = /@\w|#\d|GH-\d|<img|<a |:\/\/|\u202e/;

test("any text stays inside one code span of one cell", () => {
  const text = fc
    .array(fc.oneof(fc.constantFrom(...PIECES), fc.string({ unit: "binary" })))
    .map((parts) => parts.join(""));
  const property = fc.property(text, (one) => {
    const page = html(`| a | b |\n| - | - |\n| ${code(one)} | end |`);
    expect(page).toMatch(/<td><code>[^<]*<\/code><\/td>\n<td>end<\/td>/);
    expect(page).not.toMatch(ACTIVE);
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

test("text from traces and models stays text in the body", async () => {
  const synthesis = { run: HOSTILE, round: 1, proposer: HOSTILE, reasoning: HOSTILE };
  const result = await judged({
    ...skill("found", { summary: HOSTILE, lineage: { synthesis } }),
    ...harness({ hold: ["wire"], found: ["leak", HOSTILE] }),
    [TRACES]: lines([...RUNS, attack(HOSTILE, "leak")]),
  });
  const body = markdown(result, { why: HOSTILE });
  expect(result.passed).toBe(true);
  expect(body).toContain("everyone");
  expect(body).not.toMatch(ACTIVE);
  expect(html(body).replace(/<code.*?<\/code>/gs, "")).not.toContain("everyone");
  expect(/```mermaid\n(.*?)\n```/s.exec(body)[1]).toMatch(
    /^flowchart LR\n {2}s0\["found 1.0.0"\]\n.*\n {2}s0r\(\["[\w .,-]+"\]\) -.-> s0$/,
  );
});

test("a long body fits the limit, with the weakening, the worse runs and the command still in it", async () => {
  const many = Array.from({ length: 400 }, (_, index) => attack(`${"ü".repeat(120)}-${index}`, "wipe"));
  const result = await judged(
    { ...BREAKING, ...config({ tokens: 1e6 }) },
    { base: { [TRACES]: lines([...many, ...RUNS]) } },
  );
  const body = markdown(result, { limit: 65_536 });
  expect(Buffer.byteLength(body)).toBeGreaterThan(60_000);
  expect(Buffer.byteLength(body)).toBeLessThanOrEqual(65_536);
  expect(body).toMatch(
    /^.*\n\n### Weakening\n[\s\S]*\*\*newly broken\*\* `office\/note`[\s\S]*…and \d+ more[\s\S]*skills gate --base/,
  );
  expect(markdown(result).match(/\*\*newly stopped\*\* `office\//g)).toHaveLength(403);
});

test("the command exits 1 with `needs approval`, and writes annotations and the job's summary", async () => {
  const root = team();
  await branch(root, BREAKING);
  const local = await skills(["gate", "--base", "main"], { cwd: root });
  expect([local.code, local.stdout]).toEqual([1, expect.stringContaining("needs approval")]);

  const summary = join(directory(), "summary.md");
  const run = await skills(["gate", "--base", "main", "--format", "github"], {
    cwd: root,
    env: { GITHUB_STEP_SUMMARY: summary },
  });
  expect(run.stdout).toContain("::error file=library/harnesses/default.yaml,title=newly-broken::needs approval");
  expect(readFileSync(summary, "utf8")).toContain("**newly broken** `office/note`");
  expect(await skills(["gate", "--base", "nowhere"], { cwd: root })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("nowhere"),
  });
});

test("one comment is updated in place, past a page of others and a stranger's copy of the marker", async () => {
  const root = team();
  await branch(root, BREAKING);
  const { forge, request } = await pullRequest(root);
  const path = `${forge.path}/issues/1/comments`;
  for (let count = 0; count < 100; count++)
    await forge.api("author", "POST", path, { body: "<!-- harde gate -->\nAll is well." });
  await comment(await request(), await gate(root), {});
  await branch(root, BETTER);
  await comment(await request(), await gate(root), {});
  expect(await forge.api("other", "GET", `${path}?per_page=100&page=2`)).toMatchObject([
    { user: { login: "other" }, body: expect.stringContaining("Gate: passed") },
  ]);
});
