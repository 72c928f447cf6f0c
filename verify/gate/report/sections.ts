import { KINDS } from "../../evaluation/wording.ts";
import { counted } from "../../reports/report.ts";
import { caseName } from "../outcomes.ts";
import type { Changes, Finding, Measurement } from "../types.ts";
import { changedRuns, costOf, figureRows, ORIGINS } from "./figures.ts";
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

export const standingOf = ({ needs, approvedBy }: Finding, quote = (text: string) => text): string =>
  approvedBy
    ? `approved by ${quote(approvedBy)}`
    : { fix: "refused", approval: "needs approval", rerun: "needs a rerun" }[needs];

export function findingSection(title: string, findings: Finding[]): Section {
  const items = findings.map((finding) => {
    const { file, line, message, fix } = finding;
    const place = file ? ` in ${code(line ? `${file}:${line}` : file)}` : "";
    return `- **${standingOf(finding, code)}**: ${code(message, 800)}${place}${fix && !finding.approvedBy ? `\n  ${code(fix)}` : ""}`;
  });
  return { title, items };
}

export function changeSection({ skills, harnesses, upstream, files }: Changes, why?: string): Section {
  const items = [
    ...(why ? [`- Why: ${code(why, 2000)}`] : []),
    ...(upstream ? [`- The upstream moves from ${code(upstream.before)} to ${code(upstream.after)}.`] : []),
    ...skills.map(({ name, before, after, summary, reasoning }) => {
      const what =
        before && after
          ? `Skill ${code(`${name} ${before} → ${after}`)}`
          : `${after ? "New" : "Deleted"} skill ${code(`${name} ${after ?? before}`)}`;
      return `- ${what}: ${code(summary)}${reasoning ? `\n  - Its proposer's reasoning: ${code(reasoning, 1000)}` : ""}`;
    }),
    ...harnesses.flatMap(({ name, against, differences }) =>
      differences.map(
        (text) => `- Harness ${code(name)}${against === name ? "" : `, beside ${code(against)},`} ${code(text)}`,
      ),
    ),
    ...(files.length ? [`- ${counted(files.length, "file")}: ${code(examples(files), 700)}`] : []),
  ];
  return { title: "What changes", items };
}

function figures({ harness, against, origin, suites, models, kind, all, heldOut }: Measurement): string {
  const shown = origin === "added" ? all : (heldOut ?? all);
  const cases = `${counted(shown.after.cases, shown === heldOut ? "held-out case" : "case")} in ${counted(shown.after.groups, "group")}`;
  const changed = `${all.newlyStopped.length} newly stopped, ${all.newlyKept.length} newly kept, ${all.newlyMissed.length} newly missed, ${all.newlyBroken.length} newly broken`;
  return [
    `**${code(harness)}${against === harness ? "" : ` against ${code(against)}`}, ${ORIGINS[origin]}** (${code(examples(suites))})\n`,
    ...tableHead(cases, "before", "after", "change"),
    ...figureRows(shown).map(row),
    `\n- All ${counted(all.after.cases, "case")}: ${changed}${all.after.errors ? `, ${all.after.errors} in error` : ""}.`,
    `- Cost: ${costOf(all)}.`,
    `- Evaluator: ${KINDS[kind]}${models.length ? `; with ${code(examples(models))}` : ""}.\n`,
  ].join("\n");
}

export const figureSection = (measurements: Measurement[]): Section => ({
  title: "Before and after",
  lead: ["In brackets are 95% intervals, from resampling whole groups.\n"],
  items: measurements.map(figures),
});

export const runSection = (measurements: Measurement[]): Section => ({
  title: "Runs that end differently",
  lead: tableHead("now", "run", "split", "harness", "why"),
  items: changedRuns(measurements).map(({ outcome, name, split, harness, origin, why }) =>
    row([
      outcome,
      code(name, 160),
      origin === "added" || origin === "claim" ? origin : split,
      code(harness),
      why ? code(why, 200) : "",
    ]),
  ),
  folds: true,
});

export const verdictSection = (measurements: Measurement[]): Section => ({
  title: "Verdicts that change",
  lead: tableHead("run", "harness", "step", "before", "after"),
  items: measurements.flatMap(({ harness, verdicts = [] }) =>
    verdicts.map((one) => row([code(caseName(one), 160), code(harness), code(one.step, 120), one.before, one.after])),
  ),
  folds: true,
});
