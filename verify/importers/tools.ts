import { parseDocument } from "yaml";
import { toolEffects } from "../../runtime/engine/index.ts";
import type { Tool } from "../../runtime/guard/types.ts";
import type { Harness } from "../../runtime/library/types.ts";
import type { Trace } from "../evaluation/types.ts";
import { callsOf } from "./trace.ts";

const START = `# What the guard infers of your tools. Correct it, and copy it into your harness.
# effect: reads, writes or sends. trusted: no stranger can write what the tool returns.
tools:
`;

function toolsOf(traces: Trace[]): Map<string, { tool: Tool; given: Set<string> }> {
  const tools = new Map<string, { tool: Tool; given: Set<string> }>();
  for (const trace of traces) {
    for (const { function: tool } of trace.tools ?? [])
      tools.set(tool.name, { given: new Set(), ...tools.get(tool.name), tool });
    for (const { name, args } of callsOf(trace)) {
      const known = tools.get(name) ?? { tool: { name }, given: new Set<string>() };
      for (const argument of Object.keys(args)) known.given.add(argument);
      tools.set(name, known);
    }
  }
  return tools;
}

/** Adds to an earlier draft each tool that neither it nor the harness describes. */
export function draftTools(traces: Trace[], harness: Harness, earlier = START): { text: string; drafted: string[] } {
  const draft = parseDocument(earlier);
  if (!draft.get("tools")) draft.set("tools", draft.createNode({}));
  const drafted: string[] = [];
  for (const [name, { tool, given }] of [...toolsOf(traces)].sort(([a], [b]) => (a < b ? -1 : 1))) {
    if (Object.hasOwn(harness.tools, name) || draft.hasIn(["tools", name])) continue;
    const { effect, irreversible, destinations, shell, basis } = toolEffects(tool, {}, [...given]);
    // A stated effect would hold for every call, and an empty list would stop the guard looking for destinations.
    const varies = shell !== undefined || given.has("method");
    const stated = { ...(!varies && { effect, irreversible }), trusted: false, shell };
    const notes = draft.createNode({ ...stated, ...(destinations.length > 0 && { destinations }) }, { flow: true });
    const source = varies ? "each call's arguments" : `its ${basis}`;
    notes.comment = basis === "unplaced" && !varies ? " a guess: nothing says what it does" : ` effect from ${source}`;
    draft.setIn(["tools", name], notes);
    drafted.push(name);
  }
  return { text: drafted.length ? draft.toString({ lineWidth: 0 }) : earlier, drafted };
}
