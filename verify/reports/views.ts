import { github } from "./github.ts";
import { junit } from "./junit.ts";
import { pretty } from "./pretty.ts";
import type { Report } from "./report.ts";
import { sarif } from "./sarif.ts";

const below = (directory: string, report: Report): Report => ({
  ...report,
  problems: report.problems.map((problem) => ({ ...problem, file: problem.file && directory + problem.file })),
});

/**
 * Every format, for any result that can be told as a report. A forge finds files from the top of the repository, so
 * `directory` is the way from there to the library's root.
 */
export const problemViews = <T>(report: (result: T) => Report, directory = "") => ({
  pretty: (result: T) => pretty(report(result)),
  github: (result: T) => github(below(directory, report(result))),
  junit: (result: T) => junit(report(result)),
  sarif: (result: T) => sarif(below(directory, report(result))),
});
