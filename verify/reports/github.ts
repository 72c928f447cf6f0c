import type { Problem } from "../../runtime/errors.ts";
import { printable } from "../../runtime/files/printable.ts";
import { type Report, withFix } from "./report.ts";

// With its line breaks escaped, no text can start a workflow command of its own.
const data = (text: string): string => printable(text).replace(/[%\n]/g, encodeURIComponent);
const property = (text: string): string => data(text).replace(/[:,]/g, encodeURIComponent);

function annotation(problem: Problem): string {
  const { file, line, column: col, code: title } = problem;
  const properties = Object.entries({ file, line, col, title })
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${key}=${property(String(value))}`);
  return `::error ${properties.join(",")}::${data(withFix(problem))}`;
}

/** Workflow commands, which GitHub Actions shows beside the lines that they name. */
export const github = ({ title, summary, problems }: Report): string =>
  [...problems.map(annotation), `::notice title=${property(title)}::${data(summary)}`].join("\n");
