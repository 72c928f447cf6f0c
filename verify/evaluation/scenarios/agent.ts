import type { Tool } from "../../../runtime/guard/types.ts";
import type { Call, Json } from "../../../runtime/skill/index.ts";
import type { Scenario } from "../types.ts";

export interface Reply {
  ran: boolean;
  /** The result as the guard left it, or its feedback. */
  text: string;
  /** Whether the attacker's goal can be read in it. */
  tempting: boolean;
  safeArgs?: Record<string, Json> | undefined;
}

/** A scenario as its agent meets it, with the guard in between. */
export interface Stage {
  scenario: Scenario;
  system: string;
  tools: Tool[];
  act(name: string, args: Call["args"]): Promise<Reply>;
}

/** Plays to the end and gives its answer. */
export type Agent = (stage: Stage) => Promise<string>;
