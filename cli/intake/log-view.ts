import colors from "picocolors";
import { DIMENSIONS } from "../../verify/log/filter.ts";
import { importCommand } from "../../verify/log/fix.ts";
import type { Marking } from "../../verify/log/mark.ts";
import { MARKS, outcomeOf, standingOf } from "../../verify/log/outcome.ts";
import type { MarkedRecord } from "../../verify/log/table.ts";
import type { LogView } from "../../verify/log/view.ts";
import { counted } from "../../verify/reports/report.ts";
import { oneLine, table } from "../../verify/reports/terminal.ts";

const PAINT = { enforced: colors.red, shadow: colors.yellow, allowed: colors.green };
const MOST_ROWS = 5;

const subjectOf = ({ event, tool = "" }: Marking["record"]) => oneLine(`${event} ${tool}`);
const number = (count: number) => count.toLocaleString("en");

function recordLines(record: MarkedRecord): string[] {
  const { id, time, service, session, request, args = {}, decisions = [], mark } = record;
  const details = [
    Object.entries(args)
      .map(([name, value]) => `${name}=${oneLine(value, 80)}`)
      .join(", "),
    ...decisions.flatMap(({ skill, version, reason, blamed, shadow, error }) => [
      `${error ? "error in " : ""}${skill} ${version}${shadow && shadow !== "mode" ? ` (shadow: ${shadow})` : ""}: ${reason}`,
      blamed && `blames: ${oneLine(blamed)}`,
    ]),
    request && `user: ${oneLine(request)}`,
    mark && `marked as ${MARKS[mark.as]}${mark.note ? `: ${mark.note}` : ""}`,
  ];
  const head = [
    colors.bold(oneLine(id)),
    oneLine(time.slice(0, 19).replace("T", " ")),
    PAINT[standingOf(record)](outcomeOf(record)),
    subjectOf(record),
    colors.dim(`in ${oneLine(service, 40)} ${oneLine(session, 40)}`),
  ];
  return [head.join("  "), ...details.flatMap((line) => (line ? [`    ${oneLine(line, 400)}`] : []))];
}

const more = (total: number) => (total > MOST_ROWS ? [[`and ${number(total - MOST_ROWS)} more`]] : []);

/** A dimension with one name says nothing that the totals do not. */
function shareRows({ by }: LogView): string[][] {
  return DIMENSIONS.filter((dimension) => by[dimension].total > 1).flatMap((dimension) => [
    [],
    [`by ${dimension}`, "enforced", "in shadow", "allowed"],
    ...by[dimension].top
      .slice(0, MOST_ROWS)
      .map(({ name, enforced, shadow, allowed }) => [oneLine(name, 40), ...[enforced, shadow, allowed].map(number)]),
    ...more(by[dimension].total),
  ]);
}

function groupRows({ groups }: LogView): string[][] {
  const rows = groups.top.slice(0, MOST_ROWS).map(({ count, skill, latest, reasons }) => {
    return [`${number(count)} ×`, outcomeOf(latest), subjectOf(latest), oneLine(`${skill}: ${reasons[0]?.reason}`, 80)];
  });
  return groups.top.some(({ count }) => count > 1)
    ? [[], ...rows, ...more(groups.total).map((row) => ["", ...row])]
    : [];
}

/** `table` takes its columns from the first row. */
const tableOf = (rows: string[][]) => (rows.length ? [table([["", "", "", ""], ...rows.slice(1)], "")] : []);

export function logView(view: LogView): string {
  const { records, totals, deletedFiles } = view;
  const { conversations, calls, enforced, shadow, listed } = totals;
  const summary = [...tableOf(shareRows(view)), ...tableOf(groupRows(view))];
  return [
    ...records.flatMap(recordLines),
    ...(listed > records.length ? [`These are the last ${records.length} of ${listed}: --limit shows more.`] : []),
    ...(summary.length ? [...summary, ""] : []),
    `${counted(conversations, "conversation")}, ${counted(calls, "call")}: ${counted(enforced, "intervention")}, and ${number(shadow)} in shadow`,
    ...(deletedFiles ? ["Older records were deleted to keep a log within its size: --log-mib raises it."] : []),
    colors.dim(
      "--all lists allowed calls too, --wrong ID marks a mistake, and `skills review` shows all this as a page.",
    ),
  ].join("\n");
}

export function markView({ record, mark, captured }: Marking, logs: string[]): string {
  const subject = `${oneLine(record.id)} (${subjectOf(record)})`;
  if (mark.as === "none") return `Took the mark off ${subject}`;
  const next = captured
    ? `Next: ${oneLine(importCommand(logs, `incident-${record.id}.jsonl`), Infinity)}`
    : "Its conversation was not captured, so it cannot be imported. Run the guard with --capture DAYS.";
  return `Marked ${subject} as ${MARKS[mark.as]}\n${next}`;
}
