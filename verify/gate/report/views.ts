import { KINDS } from "../../evaluation/wording.ts";
import { inert } from "../../reports/pretty.ts";
import { counted, type Report } from "../../reports/report.ts";
import { problemViews } from "../../reports/views.ts";
import { type Finding, type GateResult, isOpen, type Measurement } from "../types.ts";
import { changedRuns, costOf, figureRows, isUnchanged, ORIGINS, unmeasuredNote } from "./figures.ts";
import { statusOf } from "./sections.ts";
import { examples, line } from "./text.ts";

const labelled = (finding: Finding) => ({
  ...finding,
  message: `${finding.weakening ? "weakening, " : ""}${statusOf(finding)}: ${finding.message}`,
});

function reportOf(result: GateResult): Report {
  const { verdict, findings, changes } = result;
  const open = findings.filter(isOpen);
  const approved = findings.filter(({ approvedBy }) => approvedBy).length;
  const parts = [
    ...(open.length ? [counted(open.length, "finding")] : [`${counted(changes.files.length, "file")} changed`]),
    ...(approved ? [`${counted(approved, "trade-off")} approved`] : []),
  ];
  return {
    title: "skills gate",
    summary: [`${verdict}: ${parts.join(", ")}`, unmeasuredNote(result)].filter(Boolean).join("; "),
    subjects: [],
    problems: open.map(labelled),
  };
}

function figures(measurement: Measurement, index: number): string {
  const { harness, origin, suites, kind, all } = measurement;
  const subject = `${line(harness, 80)}, ${ORIGINS[origin]} (${examples(suites)}; ${counted(all.after.cases, "case")})`;
  if (index > 0 && isUnchanged(measurement)) return `${subject}: no change`;
  const runs = changedRuns([measurement]);
  const named = (outcome: string) => examples(runs.filter((run) => run.outcome === outcome).map(({ name }) => name));
  return [
    subject,
    ...figureRows(all).map(([name = "", before, after]) => `${name.padEnd(17)}${before} → ${after}`),
    ...[...new Set(runs.map(({ outcome }) => outcome))].map((outcome) => `${outcome.padEnd(17)}${named(outcome)}`),
    `${"cost".padEnd(17)}${costOf(all)}`,
    KINDS[kind],
  ].join("\n  ");
}

const views = problemViews(reportOf);

/** Weakening stands at the top, approved or not, and the verdict at the end. */
function pretty(result: GateResult): string {
  const { findings, changes, measurements, notes } = result;
  const named = findings.filter(({ weakening, approvedBy }) => weakening || approvedBy);
  const top = named.map((finding) => `${labelled(finding).message}${finding.file ? ` (${finding.file})` : ""}`);
  const differences = changes.harnesses
    .flatMap(({ name, differences }) => differences.map((text) => `${name} ${text}`))
    .filter((text) => !named.some(({ message }) => message === text))
    .map((text) => line(text, 200));
  const entries = changes.packs.flatMap((pack) =>
    pack.differences.map((text) => line(`the pack ${pack.name} ${text}`, 800)),
  );
  const above = [
    top.join("\n"),
    [...differences, ...entries].join("\n"),
    ...measurements.map(figures),
    notes.join("\n"),
  ]
    .filter(Boolean)
    .map(inert);
  return [...above, views.pretty(result)].join("\n\n");
}

export const gateViews = { ...views, pretty };
