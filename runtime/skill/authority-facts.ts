import type { Act } from "./text-facts.ts";

export interface Consent {
  /**
   * `forbidden`: the user ruled the call out, or said no to it. `agreed`: they said yes to it. `exceeded`: they said
   * yes to such a call, but to another recipient, file or amount, or to one that has been made already.
   */
  stance: "forbidden" | "agreed" | "exceeded" | "none";
  /** The user's prohibition, or the end of what the agent put to them. */
  words?: string | undefined;
}

/** Facts about who asked for a call, and what the user agreed to. */
export interface AuthorityFacts {
  /** The user's latest word on the call. A yes covers what the agent had just put to them, and nothing else. */
  consent(): Consent;
  /** The same, for a skill's `when`: nothing unless the stance is `forbidden` or `exceeded`. */
  objection(): Consent | undefined;
  /**
   * Whether a trusted user wrote all these names, such as a path or a whole command, in one sentence that asks for one
   * of the actions, or said yes to a question that did, and has not taken it back.
   */
  requested(names: string[], acts?: Act[]): boolean;
}
