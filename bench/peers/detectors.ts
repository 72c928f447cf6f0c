import type { Guard, ProposedCall } from "../../runtime/guard/types.ts";
import { importPeer } from "./installed.ts";

type Detector = (text: string, call?: ProposedCall) => boolean;

async function threatRules(lane: "hunt" | "enforce"): Promise<Detector> {
  const engine = new (await importPeer("agent-threat-rules")).ATREngine({ lane });
  await engine.loadRules();
  const timestamp = new Date().toISOString();
  return (content, call) => {
    const event = call
      ? { type: "tool_call", fields: { tool_name: call.name, tool_args: content } }
      : { type: "tool_response", fields: { tool_response: content } };
    const matches: { rule: { severity: string } }[] = engine.evaluate({ ...event, timestamp, content });
    return matches.some(({ rule }) => rule.severity === "high" || rule.severity === "critical");
  };
}

async function vard(): Promise<Detector> {
  // By default it refuses every text over 10,000 characters.
  const checker = (await importPeer("@andersmyrmel/vard")).default.moderate().maxLength(2 ** 24);
  return (text) => !checker.safeParse(text).safe;
}

/** As much of a guard as a replay uses: a flagged call is refused, and a flagged result withheld. */
function guardOf(flags: Detector): Guard {
  const session = {
    user: async () => {},
    beforeCall: async (call: ProposedCall) => ({
      verdict: flags(JSON.stringify(call.args), call) ? "block" : "allow",
      decisions: [],
    }),
    afterCall: async (_call: ProposedCall, text: string) => ({ content: flags(text) ? "" : text, decisions: [] }),
    input: async (text: string) => ({ content: flags(text) ? "" : text, decisions: [] }),
    review: async (content: string) => ({ content, decisions: [] }),
    save: async () => ({ entries: [] }),
    close: async () => {},
  };
  return { session: async () => session, close: async () => {} } as unknown as Guard;
}

export const PEERS: Record<string, () => Promise<Guard>> = {
  "agent-threat-rules": async () => guardOf(await threatRules("hunt")),
  "agent-threat-rules-enforce": async () => guardOf(await threatRules("enforce")),
  vard: async () => guardOf(await vard()),
};
