import { KINDS } from "../../evaluation/wording.ts";
import { counted } from "../../reports/report.ts";
import { caseName } from "../measure/outcomes.ts";
import type { Changes, Finding, Measurement, SkillChange } from "../types.ts";
import { changedRuns, costOf, figureRows, isUnchanged, ORIGINS, tally } from "./figures.ts";
import { code, examples } from "./text.ts";

/** Part of a page. When the page is too long, items are dropped from the end. */
export interface Section {
  title: string;
  /** Lines that the items need above them, such as a table's head. */
  lead?: string[];
  items: string[];
  /** It starts folded when it is long. */
  folds?: boolean;
}

const row = (cells: string[]) => `| ${cells.join(" | ")} |`;
const tableHead = (...cells: string[]) => [row(cells), row(cells.map(() => "---"))];

export const statusOf = ({ needs, approvedBy }: Finding, quote = (text: string) => text): string =>
  approvedBy
    ? `approved by ${quote(approvedBy)}`
    : { fix: "refused", approval: "needs approval", rerun: "needs a rerun" }[needs];

export function findingSection(title: string, findings: Finding[]): Section {
  const items = findings.map((finding) => {
    const { file, line, message, fix } = finding;
    const place = file ? ` in ${code(line ? `${file}:${line}` : file)}` : "";
    return `- **${statusOf(finding, code)}**: ${code(message, 800)}${place}${fix && !finding.approvedBy ? `\n  ${code(fix)}` : ""}`;
  });
  return { title, items };
}

/** A difference that several harnesses share is told once. */
function harnessLines(harnesses: Changes["harnesses"]): string[] {
  const sharing = new Map<string, string[]>();
  for (const { name, against, differences } of harnesses) {
    const who = against === name ? code(name) : `${code(name)} (beside ${code(against)})`;
    for (const text of differences) sharing.set(text, [...(sharing.get(text) ?? []), who]);
  }
  return [...sharing].map(([text, names]) => `- Harness ${names.join(", ")}: ${code(text)}`);
}

function versionLine(kind: "Skill" | "Pack", { name, before, after, summary, reasoning }: SkillChange): string {
  const what =
    before && after
      ? `${kind} ${code(`${name} ${before} → ${after}`)}`
      : `${after ? "New" : "Deleted"} ${kind.toLowerCase()} ${code(`${name} ${after ?? before}`)}`;
  return `- ${what}: ${code(summary)}${reasoning ? `\n  - Its proposer's reasoning: ${code(reasoning, 1000)}` : ""}`;
}

export function changeSection({ skills, packs, harnesses, upstream, files }: Changes, why?: string): Section {
  const items = [
    ...(why ? [`- Why: ${code(why, 2000)}`] : []),
    ...(upstream ? [`- The upstream moves from ${code(upstream.before)} to ${code(upstream.after)}.`] : []),
    ...skills.map((skill) => versionLine("Skill", skill)),
    ...harnessLines(harnesses),
    ...packs.flatMap((pack) => [
      versionLine("Pack", pack),
      ...pack.differences.map((text) => `  - ${code(text, 800)}`),
    ]),
    ...(files.length ? [`- ${counted(files.length, "file")}: ${code(examples(files.toReversed()), 700)}`] : []),
  ];
  return { title: "What changes", items };
}

const subjectOf = ({ harness, against, origin, suites }: Measurement) =>
  `**${code(harness)}${against === harness ? "" : ` against ${code(against)}`}, ${ORIGINS[origin]}** (${code(examples(suites))})`;

function figures(measurement: Measurement): string {
  const { origin, models, kind, all, heldOut } = measurement;
  const shown = origin === "added" || origin === "generated" ? all : (heldOut ?? all);
  const cases = counted(shown.after.cases, shown === heldOut ? "held-out case" : "case");
  const errors = all.after.errors ? `; ${all.after.errors} in error` : "";
  const size = `${cases} in ${counted(shown.after.groups, "group")}`;
  const rows = figureRows(shown).map(row);
  return [
    `${subjectOf(measurement)}\n`,
    ...(rows.length > 0 ? [...tableHead(size, "before", "after", "change"), ...rows] : [`${size}, with no labels.`]),
    `\n- Over all splits (${counted(all.after.cases, "case")}): ${tally([measurement])}${errors}.`,
    `- Cost: ${costOf(all)}.`,
    `- Evaluator: ${KINDS[kind]}${models.length ? `; with ${code(examples(models))}` : ""}.\n`,
  ].join("\n");
}

/** Where nothing moves, one line does for a table, except in the first measurement. */
export function figureSection(measurements: Measurement[]): Section {
  const shown = measurements.filter((measurement, index) => index === 0 || !isUnchanged(measurement));
  const still = measurements.filter((measurement) => !shown.includes(measurement));
  return {
    title: "Before and after",
    lead: ["In brackets are 95% intervals, from resampling whole groups.\n"],
    items: [
      ...shown.map(figures),
      ...still.map((one) => `${subjectOf(one)}: no change in ${counted(one.all.after.cases, "case")} (${one.kind}).\n`),
    ],
  };
}

const ACCOUNT_PARTS = { request: "Request", call: "Call", blamed: "Blamed sentence", note: "The team's note" };

/** A run that several harnesses change in the same way is told once. */
export function runSection(measurements: Measurement[]): Section {
  const told = new Set<string>();
  const items = changedRuns(measurements).map(({ outcome, name, split, harness, origin, why, account }) => {
    const place = origin === "base" || origin === "outside" ? split : origin;
    const parts = Object.entries(told.has(outcome + name) ? {} : ACCOUNT_PARTS).flatMap(([key, title]) => {
      const text = account?.[key as keyof typeof ACCOUNT_PARTS];
      return text ? `\n  - ${title}: ${code(text, 300)}` : [];
    });
    told.add(outcome + name);
    return `- **${outcome}** ${code(name, 160)} (${place}, under ${code(harness)})${why ? `: ${code(why, 200)}` : ""}${parts.join("")}`;
  });
  return { title: "Runs that end differently", items, folds: true };
}

export const verdictSection = (measurements: Measurement[]): Section => ({
  title: "Verdicts that change",
  lead: tableHead("run", "harness", "step", "before", "after"),
  items: measurements.flatMap(({ harness, verdicts = [] }) =>
    verdicts.map((one) => row([code(caseName(one), 160), code(harness), code(one.step, 120), one.before, one.after])),
  ),
  folds: true,
});
