import { DomUtils, parseDocument } from "htmlparser2";
import { expect, test } from "vitest";
import { problemViews } from "../../verify/reports/views.ts";

const HOSTILE = 'a "</failure>" & 5%\r\n::warning::b \u001b[2J \ud800 [c](1) ##[error]d';
const report = {
  title: "skills verify",
  summary: "2 problems",
  subjects: ["one", "one-more"].map((name) => ({ name, path: `my skills/${name}` })),
  problems: [
    { code: "case-failed", file: "my skills/one/a,b.yaml", line: 3, column: 5, message: HOSTILE, fix: "Mend it." },
    { code: "no-skills", message: "nothing here" },
  ],
};
const views = problemViews((same) => same);

test("pretty gives the place and the fix, and cannot drive the terminal", () => {
  expect(views.pretty(report)).toMatch(/^my skills\/one\/a,b\.yaml:3:5 {2}a .*\n {2}Mend it\./s);
  expect(views.pretty(report)).not.toContain("\u001b[2J");
});

test("pretty starts no line with a workflow command, as it may be run in CI too", () =>
  expect(views.pretty(report)).not.toMatch(/^\s*::/m));

test("github gives one annotation a problem, whatever its text holds", () => {
  const lines = views.github(report).split(/[\r\n]/);
  expect(lines).toHaveLength(3);
  expect(lines[0]).toMatch(
    /^::error file=my skills\/one\/a%2Cb\.yaml,line=3,col=5,title=case-failed::a .*5%25.*%0AMend it\.$/,
  );
  expect(lines[1]).toBe("::error title=no-skills::nothing here");
});

test("junit has a test for each subject and one for the rest", () => {
  const xml = views.junit(report);
  const tests = DomUtils.getElementsByTagName("testcase", parseDocument(xml, { xmlMode: true }));
  expect(tests.map(({ attribs, children }) => [attribs.name, children.length])).toEqual([
    ["one", 1],
    ["one-more", 0],
    ["skills verify", 1],
  ]);
  expect(DomUtils.textContent(tests[0])).toContain('a "</failure>" & 5%');
  expect(xml).toContain('tests="3" failures="2"');
  expect(xml).not.toMatch(/(?!\n)[\p{Cc}\p{Cs}]/u);
});

test("sarif places every result and makes no link of its text", () => {
  const [{ tool, results }] = JSON.parse(views.sarif(report)).runs;
  expect(tool.driver.rules).toEqual([{ id: "case-failed" }, { id: "no-skills" }]);
  expect(results.map(({ locations }) => locations[0].physicalLocation)).toMatchObject([
    { artifactLocation: { uri: "my%20skills/one/a%2Cb.yaml" }, region: { startLine: 3, startColumn: 5 } },
    { artifactLocation: { uri: "skills.yaml" } },
  ]);
  expect(results[0].message.text).toContain("\\[c\\](1)");
});
