import { createHash } from "node:crypto";
import type { Tool } from "../../history/entries.ts";
import type { History } from "../../history/history.ts";
import type { Call } from "../../skill/index.ts";
import { follow } from "../session/follow.ts";

const PARTS = ["description", "parameters", "annotations"] as const;
type Part = (typeof PARTS)[number];
type Declared = { accepted: Tool; latest: Tool };

/** The order of keys and the kind of white space mean nothing to a model. */
const canonical = (value: unknown): string =>
  JSON.stringify(value ?? null, (_key, inner) => {
    if (typeof inner === "string") return inner.trim().replace(/\s+/g, " ");
    if (!inner || typeof inner !== "object" || Array.isArray(inner)) return inner;
    return Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1)));
  });

export const toolDigest = (tool: Tool): string =>
  `sha256:${createHash("sha256")
    .update(canonical([tool.name, ...PARTS.map((part) => tool[part])]))
    .digest("hex")}`;

/** A subagent may have a tool of the same name that is described otherwise, so each agent's is compared with its own. */
const declarations = follow(() => {
  const tools = new Map<string, Map<string | undefined, Declared>>();
  const shown = new WeakMap<Call, [Declared, Tool][]>();
  return {
    tools,
    declared(tool: Tool, agent: string | undefined) {
      const byAgent = tools.get(tool.name) ?? new Map();
      tools.set(tool.name, byAgent);
      const known = byAgent.get(agent);
      if (known) known.latest = tool;
      else byAgent.set(agent, { accepted: tool, latest: tool });
    },
    // An approval accepts the declaration as it stood when the person was asked.
    refused(call: Call) {
      const states = [...(tools.get(call.name)?.values() ?? [])];
      shown.set(
        call,
        states.map((state) => [state, state.latest]),
      );
    },
    allowed(call: Call) {
      for (const [state, tool] of shown.get(call) ?? []) state.accepted = tool;
    },
  };
});

export function toolChanges(history: History, name: string): Part[] {
  if (history.tools.get(name) === history.firstTools.get(name)) return [];
  const states = [...(declarations(history).tools.get(name)?.values() ?? [])];
  return PARTS.filter((part) =>
    states.some(({ accepted, latest }) => accepted !== latest && canonical(accepted[part]) !== canonical(latest[part])),
  );
}
