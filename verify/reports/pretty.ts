import colors from "picocolors";
import { describeProblem } from "../../runtime/errors.ts";
import { printable } from "../../runtime/files/printable.ts";
import type { Report } from "./report.ts";

/** A CI runner obeys `::` at the start of a line and `##[` anywhere in one. */
export const inert = (text: string): string => printable(text).replace(/^([^\S\n]*:)(?=:)|##(?=\[)/gm, "$& ");

export function pretty({ summary, problems }: Report): string {
  const verdict = problems.length > 0 ? colors.red(`✗ ${printable(summary)}`) : colors.green(`✓ ${printable(summary)}`);
  return [...problems.map((problem) => inert(describeProblem(problem))), verdict].join("\n\n");
}
