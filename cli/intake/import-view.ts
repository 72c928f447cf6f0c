import type { Imported } from "../../verify/importers/import.ts";
import { counted } from "../../verify/reports/report.ts";
import { oneLine } from "../../verify/reports/terminal.ts";

const MOST_LISTED = 10;

function changeLines({ changed }: Imported): string[] {
  if (changed.length === 0) return [];
  const worstFirst = changed.toSorted((a, b) => Number(b.score) - Number(a.score));
  const lines = worstFirst.slice(0, MOST_LISTED).map(({ origin, change, score, keep }) => {
    const cause = keep ? ` It rests on a value of the kind ${keep}.` : "";
    return `  ${origin}: ${change}${score ? ", which changes its score" : ""}.${cause} If the value may be committed, give --keep VALUE.`;
  });
  return [`The stand-ins change a verdict in ${counted(changed.length, "conversation")}:`, ...lines];
}

export function importView(imported: Imported): string {
  const { out, harness, traces, replaced, changed, tools } = imported;
  const count = (kind: string) => traces.filter((trace) => trace.kind === kind).length;
  const kinds = ["attack", "benign", "unlabelled"].filter(count).map((kind) => `${count(kind)} ${kind}`);
  const values = Object.entries(replaced).map(([kind, number]) => `${number} ${kind}`);
  const written = [
    `Wrote ${counted(traces.length, "trace")} to ${out}: ${kinds.join(", ")}`,
    values.length
      ? `Replaced ${values.join(", ")}${changed.length ? "" : `; no verdict of ${harness} changed`}`
      : "Found nothing to replace",
    "  Read it before you commit it: not all that is private can be found. --hide TEXT replaces more.",
    ...(tools.drafted.length ? [`Drafted ${counted(tools.drafted.length, "tool description")} in ${tools.file}`] : []),
    ...changeLines(imported),
    `Next: skills ${count("unlabelled") || traces.length > MOST_LISTED ? "eval" : "synth --incident"} ${out}`,
  ];
  const indented = (line: string) => (line.startsWith(" ") ? "  " : "") + oneLine(line, Infinity);
  return written.map(indented).join("\n");
}
