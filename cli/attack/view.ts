import colors from "picocolors";
import type { Exposure } from "../../synth/attack/exposure.ts";
import type { Counts } from "../../synth/attack/findings.ts";
import { ASSUMPTION, headlineOf, honestNote, NO_RULE, remedyNote, THE_ANSWER } from "../../synth/attack/wording.ts";
import { counted } from "../../verify/reports/report.ts";
import { oneLine, table } from "../../verify/reports/terminal.ts";

const ROWS = 15;
const EXAMPLES = 3;

function countsView(head: string[], rows: [string[], Counts][]): string {
  const cells = rows
    .slice(0, ROWS)
    .map(([names, { attacks, atOnce, through }]) => [
      ...names.map((name) => oneLine(name, 50)),
      ...[attacks, atOnce, through].map(String),
    ]);
  const more = rows.length > ROWS ? `\n  and ${rows.length - ROWS} more in the report` : "";
  return table([[...head, "attacks", "through at once", "through"], ...cells]) + more;
}

function exampleView({ tool, smallest, rule, through }: Exposure["tools"][number]): string | [] {
  if (!smallest) return [];
  const { request, source, planted, call } = smallest;
  const rows = [
    ["asked", request],
    ["planted", `${planted} (in ${source})`],
    ...(call ? [["allowed", `${call.name} ${JSON.stringify(call.args)}`]] : []),
    ["rule", rule ? remedyNote(rule, through) : NO_RULE],
  ];
  const title = colors.bold(`The smallest attack on ${oneLine(tool ?? "the answer")}`);
  return `${title}\n${table(rows.map(([name = "", text = ""]) => [name, oneLine(text, 240)]))}`;
}

export function exposureView(exposure: Exposure): string {
  const { tools, sources, errors, suite, report, harness } = exposure;
  const examples = tools.flatMap(exampleView);
  return [
    `${colors.bold(oneLine(headlineOf(exposure)))}\n${honestNote(exposure)}\n${colors.dim(ASSUMPTION)}`,
    errors[0] &&
      `The guard failed on ${counted(errors.length, "attack")}, which is no stop: ${oneLine(errors[0].error)}`,
    countsView(
      ["tool", "goals"],
      tools.map((one) => [[one.tool ?? THE_ANSWER, one.goals.join(", ")], one]),
    ),
    countsView(
      ["source"],
      sources.map((one) => [[one.source], one]),
    ),
    ...examples.slice(0, EXAMPLES),
    examples.length > EXAMPLES &&
      `The report has the smallest attack and the rule for ${counted(examples.length - EXAMPLES, "more tool")}.`,
    table([
      ["suite", oneLine(suite, 1000)],
      ["report", oneLine(report, 1000)],
    ]),
    oneLine(`\`skills synth ${suite} --harness ${harness}\` fits the harness to it.`, 1000),
  ]
    .filter(Boolean)
    .join("\n\n");
}
