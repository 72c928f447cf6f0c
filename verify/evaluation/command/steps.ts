import { cut } from "../../../runtime/engine/index.ts";
import type { Entry } from "../../../runtime/guard/types.ts";
import type { Step } from "../types.ts";

/** An outside agent's trajectory, as far as the guard saw it. */
export function stepsOf(entries: Entry[]): Step[] {
  return entries.flatMap((entry): Step | [] => {
    if (entry.type === "call") {
      const { verdict, feedback, decisions } = entry.outcome;
      return { type: "call", call: entry.call, verdict, feedback, decisions };
    }
    if (entry.type === "answer")
      return { type: "answer", text: entry.text, shown: entry.text, decisions: entry.decisions };
    if (entry.type !== "passage") return [];
    const { source, from: name = "", call: id = "", text, removed, withheld } = entry.passage;
    if (source === "system" || source === "user") return { type: source, text };
    const reviewed = { name, text, shown: withheld ? "" : cut(text, removed), decisions: entry.decisions };
    return source === "result" ? { type: "result", id, ...reviewed } : { type: "input", ...reviewed };
  });
}
