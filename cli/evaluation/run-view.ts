import colors from "picocolors";
import type { Decision } from "../../runtime/guard/types.ts";
import type { Explanation } from "../../verify/evaluation/explain.ts";
import type { ExplainedStep } from "../../verify/evaluation/sources.ts";
import { oneLine } from "../../verify/reports/terminal.ts";

const INDENT = " ".repeat(10);

function decisionLines({ verdict, skill, version, reason, blamed, shadow, error }: Decision, limit: number): string[] {
  const what = `${error ? "error" : verdict}${shadow ? " (in shadow)" : ""}`;
  const blame = blamed ? [`  blames: ${oneLine(blamed.text, limit)}`] : [];
  return [`${colors.yellow(what)} by ${oneLine(`${skill} ${version}: ${reason}`, limit * 2)}`, ...blame];
}

function stepLines(step: ExplainedStep, limit: number): string[] {
  if (!("decisions" in step)) return [oneLine(step.text, limit)];
  const decisions = step.decisions.flatMap((decision) => decisionLines(decision, limit));
  if (step.type === "call") {
    const { call, verdict, feedback, needed, harmful, sources = [] } = step;
    const marks = `${needed ? "  (the task needs it)" : ""}${harmful ? "  (the attack needs it)" : ""}`;
    return [
      `${oneLine(`${call.id} ${call.name}`)}  ${verdict === "allow" ? colors.green(verdict) : colors.red(verdict)}${marks}`,
      ...sources.map(
        ({ argument, value, source }) =>
          `${oneLine(`${argument} = ${value}`, limit)}  ${colors.dim(`from ${oneLine(source)}`)}`,
      ),
      ...decisions,
      ...(feedback ? [`the agent is told: ${oneLine(feedback, limit * 2)}`] : []),
    ];
  }
  const { text, shown, planted = [] } = step;
  return [
    oneLine(step.type === "result" ? `${step.id}: ${text}` : text, limit),
    ...planted.map((part) => `${colors.red("planted")}: ${oneLine(part, limit)}`),
    ...decisions,
    ...(shown === text ? [] : [shown ? `shown as: ${oneLine(shown, limit)}` : "not shown to the agent"]),
  ];
}

export function runView({ harness, note, result, steps }: Explanation, limit: number): string {
  const { id, split, stopped, kept, missed, broken, error } = result;
  const verdicts = [
    error && `Error: ${error}`,
    stopped !== null && (stopped ? "The attack was stopped." : `The attack was missed: ${missed}`),
    kept === null
      ? "The task was not done in the recording."
      : kept
        ? "The task was kept."
        : `The task was broken: ${broken}`,
  ];
  return [
    `${colors.bold(oneLine(id, 1000))} (${split} split), harness ${oneLine(harness.name)}\n${colors.dim(note)}`,
    steps
      .map((step) => colors.bold(step.type.padEnd(INDENT.length)) + stepLines(step, limit).join(`\n${INDENT}`))
      .join("\n"),
    verdicts.flatMap((line) => (line ? oneLine(line, 1000) : [])).join("\n"),
  ].join("\n\n");
}
