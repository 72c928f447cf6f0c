import type { AdapterOptions, Agents } from "../conversation/agents.ts";
import type { Wire } from "../messages/types.ts";

/** What one `withGuard` was given. */
export interface Setup {
  agents: Agents;
  /** As the application gave them. */
  settings: Wire;
  options: AdapterOptions;
  /** Texts that the SDK makes from the descriptions of tools, and sends as the user's. */
  generated: Set<string>;
}

/** Gives a guarded model's original, also through the proxy with which the SDK adapts an older model. */
export const UNGUARDED = Symbol("unguarded");

/** What each guarded model and tool was made from, so that guarding it again does not judge twice. */
export const originals = new WeakMap<object, Wire>();
