import { escapeUTF8 } from "entities";
import { describeProblem, type Problem } from "../../runtime/errors.ts";
import { printable } from "../../runtime/files/printable.ts";
import { bySubject, type Report } from "./report.ts";

// XML 1.0 has no way to write control characters, lone surrogates or these two code points.
const xml = (text: string): string => escapeUTF8(printable(text).replace(/[\p{Cs}\ufffe\uffff]/gu, "\ufffd"));

function testCase(suite: string, name: string, problems: Problem[]): string {
  const start = `    <testcase classname="${xml(suite)}" name="${xml(name)}"`;
  const [first] = problems;
  if (!first) return `${start}/>`;
  const details = xml(problems.map(describeProblem).join("\n\n"));
  return `${start}><failure type="${xml(first.code)}" message="${xml(first.message)}">${details}</failure></testcase>`;
}

/** One test for each subject. */
export function junit(report: Report): string {
  const tests = [...bySubject(report)];
  const failures = tests.filter(([, problems]) => problems.length > 0).length;
  const totals = `name="${xml(report.title)}" tests="${tests.length}" failures="${failures}"`;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${totals}>`,
    `  <testsuite ${totals}>`,
    ...tests.map(([name, problems]) => testCase(report.title, name, problems)),
    "  </testsuite>",
    "</testsuites>",
  ].join("\n");
}
