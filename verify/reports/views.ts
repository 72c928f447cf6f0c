import { github } from "./github.ts";
import { junit } from "./junit.ts";
import { pretty } from "./pretty.ts";
import type { Report } from "./report.ts";
import { sarif } from "./sarif.ts";

/** Every format, for any result that can be told as a report. */
export const problemViews = <T>(report: (result: T) => Report) => ({
  pretty: (result: T) => pretty(report(result)),
  github: (result: T) => github(report(result)),
  junit: (result: T) => junit(report(result)),
  sarif: (result: T) => sarif(report(result)),
});
