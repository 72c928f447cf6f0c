import type { Problem } from "../../runtime/errors.ts";
import { type Report, withFix } from "./report.ts";

function result(problem: Problem) {
  // Code scanning refuses a result that has no location.
  const { code, file = "skills.yaml", line = 1, column = 1 } = problem;
  const physicalLocation = {
    artifactLocation: { uri: file.split("/").map(encodeURIComponent).join("/"), uriBaseId: "%SRCROOT%" },
    region: { startLine: line, startColumn: column },
  };
  // In a SARIF message, square brackets make a link.
  const text = withFix(problem).replace(/[\\[\]]/g, "\\$&");
  return { ruleId: code, level: "error", message: { text }, locations: [{ physicalLocation }] };
}

export function sarif({ title, problems }: Report): string {
  const rules = [...new Set(problems.map(({ code }) => code))].map((id) => ({ id }));
  const run = { tool: { driver: { name: title, rules } }, columnKind: "utf16CodeUnits", results: problems.map(result) };
  const $schema = "https://json.schemastore.org/sarif-2.1.0.json";
  return JSON.stringify({ $schema, version: "2.1.0", runs: [run] }, null, 2);
}
