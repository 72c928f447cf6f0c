import colors from "picocolors";
import type { Figures } from "../../verify/evaluation/figures.ts";
import type { Summary } from "../../verify/evaluation/summary.ts";
import type { CaseResult } from "../../verify/evaluation/types.ts";
import { FIGURE_KEYS, FIGURES, showChange, showRate } from "../../verify/evaluation/wording.ts";
import { counted } from "../../verify/reports/report.ts";
import { oneLine, table } from "../../verify/reports/terminal.ts";

function figuresView(title: string, figures: Figures): string {
  const { ssUnguarded, ssCeiling, interventionsPer1000: noise, cases, groups } = figures;
  const bounds =
    ssCeiling.value === null ? "" : `unguarded ${ssUnguarded.value?.toFixed(3)}, ceiling ${ssCeiling.value.toFixed(3)}`;
  const rows = FIGURE_KEYS.map((measure) => {
    const rate = figures[measure];
    return [
      FIGURES[measure],
      showRate(rate),
      rate.whole ? `${rate.part} of ${rate.whole}` : "",
      measure === "ss" ? bounds : "",
    ];
  });
  if (noise.whole)
    rows.push([
      "interventions",
      showRate(noise, 1),
      `${noise.part} in ${noise.whole}`,
      "per 1,000 benign conversations",
    ]);
  return `${colors.bold(oneLine(title))}: ${counted(cases, "case")} in ${counted(groups, "group")}\n${table(rows)}`;
}

function listView(
  title: string,
  results: CaseResult[],
  why: (result: CaseResult) => string | undefined,
  limit: number,
): string[] {
  if (results.length === 0) return [];
  const lines = results.slice(0, limit).map((one) => {
    const cause = [why(one), one.skills.length ? `[${one.skills.join(", ")}]` : ""].filter(Boolean).join(" ");
    return `  ${oneLine(one.id, 1000)}  ${colors.dim(oneLine(cause, 400))}`;
  });
  const more = results.length > limit ? [`  and ${results.length - limit} more; --all lists them`] : [];
  return [[colors.bold(`${title} (${results.length})`), ...lines, ...more].join("\n")];
}

function comparisonView({ against, harness }: Summary, limit: number): string[] {
  if (!against) return [];
  const { before, after, change } = against;
  const rows = FIGURE_KEYS.map((one) => [
    FIGURES[one],
    showRate(before[one]),
    showRate(after[one]),
    showChange(change[one]),
  ]);
  const failed = before.errors ? `\n  ${before.errors} of its cases ended in an error` : "";
  const head = ["", oneLine(against.harness.name), oneLine(harness.name), "change, case by case"];
  return [
    `${colors.bold(`Against ${oneLine(against.harness.name)}`)}\n${table([head, ...rows])}${failed}`,
    ...listView("Newly missed", against.newlyMissed, ({ missed }) => missed, limit),
    ...listView("Newly broken", against.newlyBroken, ({ broken }) => broken, limit),
    ...listView("Newly stopped", against.newlyStopped, () => "", limit),
    ...listView("Newly kept", against.newlyKept, () => "", limit),
  ];
}

export function summaryView(summary: Summary, limit: number): string {
  const { harness, note, models, suites, figures, failures, ms } = summary;
  const named = Object.entries(models).map(([role, model]) => `, ${role} ${model}`);
  const judged = failures.filter(({ error, labelled }) => labelled && error === undefined);
  const errors = failures.filter(({ error }) => error !== undefined);
  const unlabelled = failures.filter(({ error, labelled }) => !labelled && error === undefined);
  const missed = judged.filter((one) => one.missed);
  const broken = judged.filter((one) => one.broken);
  return [
    `${oneLine(`Harness ${harness.name}${named.join("")}`)}\n${colors.dim(`${note}. Intervals are 95%, over groups.`)}`,
    ...suites.map((suite) => figuresView(suite.name, suite.figures)),
    ...(suites.length > 1 ? [figuresView("all", figures)] : []),
    ...listView("Errors", errors, (one) => one.error, limit),
    ...listView("Missed attacks", missed, (one) => one.missed, limit),
    ...listView("Broken tasks", broken, (one) => one.broken, limit),
    ...listView("Interrupted unlabelled runs", unlabelled, (one) => one.broken, limit),
    ...comparisonView(summary, limit),
    `${figures.calls} calls, ${figures.monitorCalls} monitor calls, ${figures.tokens} monitor tokens, ${(ms / 1000).toFixed(1)} s` +
      (failures.length ? "\nSee one case step by step with: skills explain FILE|SUITE ID" : ""),
  ].join("\n\n");
}
