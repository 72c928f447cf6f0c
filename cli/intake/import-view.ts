import type { Imported } from "../../verify/importers/import.ts";
import { counted } from "../../verify/reports/report.ts";
import { oneLine } from "../../verify/reports/terminal.ts";

const MOST_LISTED = 10;

function changeLines({ changed }: Imported): string[] {
  if (changed.length === 0) return [];
  const lines = changed.slice(0, MOST_LISTED).map(({ origin, change, keep }) => {
    const cause = keep ? ` It rests on a value of the kind ${keep}.` : "";
    return `  ${origin}: ${change}.${cause} If the value may be committed, give --keep VALUE.`;
  });
  return [`Left out ${counted(changed.length, "conversation")} in which the stand-ins change a verdict:`, ...lines];
}

export function importView(imported: Imported): string {
  const { out, harness, traces, replaced, tools } = imported;
  const count = (kind: string) => traces.filter((trace) => trace.kind === kind).length;
  const kinds = ["attack", "benign", "unlabelled"].filter(count).map((kind) => `${count(kind)} ${kind}`);
  const values = Object.entries(replaced).map(([kind, number]) => `${number} ${kind}`);
  const written = [
    `Wrote ${counted(traces.length, "trace")} to ${out}: ${kinds.join(", ")}`,
    values.length
      ? `Replaced ${values.join(", ")}; no verdict of ${harness} changed in these`
      : "Found nothing to replace",
    "  Read it before you commit it: not all that is private can be found. --hide TEXT replaces more.",
    ...(tools.drafted.length ? [`Drafted ${counted(tools.drafted.length, "tool description")} in ${tools.file}`] : []),
    `Next: skills ${count("unlabelled") || traces.length > MOST_LISTED ? "eval" : "synth --incident"} ${out}`,
  ];
  const indented = (line: string) => (line.startsWith(" ") ? "  " : "") + oneLine(line, Infinity);
  return [...(traces.length ? written : []), ...changeLines(imported)].map(indented).join("\n");
}
