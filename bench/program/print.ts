import { availableParallelism, cpus, loadavg } from "node:os";
import { type Figure, isMet, type Row } from "./rows.ts";

const COLUMNS = { name: 11, what: 66, figure: 10, beside: 44, goal: 40, result: 6 };

export const count = (value: number) => value.toLocaleString("en");
const shown = ([value, unit]: Figure) => `${value.toLocaleString("en", { maximumSignificantDigits: 3 })} ${unit}`;
const line = (cells: string[], fill = " ") =>
  `| ${Object.values(COLUMNS)
    .map((width, at) => (cells[at] ?? "").padEnd(width, fill))
    .join(" | ")} |`;

export const machine = () =>
  `Node ${process.versions.node} on ${process.platform}, ${availableParallelism()} cores (${cpus()[0]?.model.trim()}), at a load average of ${loadavg()[0]?.toFixed(1)}.`;

/** The table is Markdown, so that it can be pasted into docs/benchmarks.md. */
export const TABLE_HEAD = `${line(Object.keys(COLUMNS))}\n${line([], "-")}`;

function goalOf({ goal, figure: [, unit] }: Row): string {
  if (!goal) return "";
  const bound = `${goal.atLeast === undefined ? "≤" : "≥"} ${shown([goal.atLeast ?? goal.atMost ?? 0, unit])}`;
  return goal.from ? `${bound} (${goal.from})` : bound;
}

export function tableLine(name: string, row: Row): string {
  const beside = Object.entries(row.beside ?? {}).map(([label, figure]) => `${label} ${shown(figure)}`);
  const result = row.goal ? (isMet(row) ? "met" : "missed") : "";
  return line([name, row.what, shown(row.figure), beside.join(", "), goalOf(row), result]);
}
