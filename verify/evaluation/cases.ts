import { parseTrace } from "./traces/parse.ts";
import type { Case, Line, SuiteFile } from "./types.ts";

/** Scenarios and a command's cases were checked when their suite was opened. */
export const parseCase = ({ evaluator }: SuiteFile, line: Line): Case =>
  evaluator === "traces" ? parseTrace(line) : JSON.parse(line.json);
