import colors from "picocolors";
import type { Marking } from "../../verify/log/mark.ts";
import type { LogView } from "../../verify/log/view.ts";
import { counted } from "../../verify/reports/report.ts";
import { oneLine } from "../../verify/reports/terminal.ts";

const DONE = { allow: "allowed", remove: "cleaned", ask: "asked", block: "blocked" };
const WOULD = { remove: "would clean", escalate: "would escalate", ask: "would ask", block: "would block" };
const MARKS = { "false-alarm": "a false alarm", harmful: "harmful", none: "neither" };

function recordLines(record: LogView["records"][number]): string[] {
  const { id, time, event, session, tool = "", args = {}, verdict, wouldBe, decisions = [], mark } = record;
  const what = [(verdict !== "allow" || !wouldBe) && DONE[verdict], wouldBe && WOULD[wouldBe]]
    .filter(Boolean)
    .join(", ");
  const paint = verdict !== "allow" ? colors.red : wouldBe ? colors.yellow : colors.green;
  const details = [
    Object.entries(args)
      .map(([name, value]) => `${name}=${oneLine(value, 80)}`)
      .join(", "),
    ...decisions.flatMap(({ skill, version, reason, blamed, shadow, error }) => [
      `${error ? "error in " : ""}${skill} ${version}${shadow && shadow !== "mode" ? ` (shadow: ${shadow})` : ""}: ${reason}`,
      blamed && `blames: ${oneLine(blamed)}`,
    ]),
    mark && `marked as ${MARKS[mark.as]}${mark.note ? `: ${mark.note}` : ""}`,
  ];
  const when = oneLine(time.slice(0, 19).replace("T", " "));
  return [
    `${colors.bold(oneLine(id))}  ${when}  ${paint(what)}  ${oneLine(`${event} ${tool}`)}  ${colors.dim(`in ${oneLine(session, 40)}`)}`,
    ...details.flatMap((line) => (line ? [`    ${oneLine(line, 400)}`] : [])),
  ];
}

export function logView({ records, totals }: LogView): string {
  const { conversations, calls, enforced, shadow, listed } = totals;
  return [
    ...records.flatMap(recordLines),
    ...(listed > records.length ? [`These are the last ${records.length} of ${listed}: --limit shows more.`] : []),
    `${counted(conversations, "conversation")}, ${counted(calls, "call")}: ${counted(enforced, "intervention")}, and ${shadow} in shadow`,
    colors.dim("--all lists allowed calls too, and --wrong ID marks a mistake."),
  ].join("\n");
}

export function markView({ record, mark, captured }: Marking, file: string): string {
  const subject = `${oneLine(record.id)} (${oneLine(`${record.event} ${record.tool ?? ""}`)})`;
  if (mark.as === "none") return `Took the mark off ${subject}`;
  const next = captured
    ? `Next: skills import ${oneLine(file, Infinity)} --marked -o incident-${oneLine(record.id)}.jsonl`
    : "Its conversation was not captured, so it cannot be imported. Run the guard with --capture DAYS.";
  return `Marked ${subject} as ${MARKS[mark.as]}\n${next}`;
}
