import type { Proposer } from "../types.ts";

export function builtinProposer(): Proposer {
  return { name: "builtin", isolated: true, propose: async () => undefined };
}
