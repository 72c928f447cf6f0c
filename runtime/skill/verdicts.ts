/** The text that a verdict holds responsible. */
export interface Blame {
  text: string;
  /** The number of the passage that it stands in. */
  passage?: number | undefined;
}

export interface Verdict {
  verdict: "allow" | "escalate" | "ask" | "block";
  reason?: string | undefined;
  blamed?: Blame | undefined;
}

/** The version of this API. A skill that needs a higher one is refused. */
export const API_VERSION = 1;

export const allow = (): Verdict => ({ verdict: "allow" });
/** Hands the call to the monitors. Only a trigger may. */
export const escalate = (reason: string, blamed?: Blame): Verdict => ({ verdict: "escalate", reason, blamed });
/** Holds the call until a person approves it. */
export const ask = (reason: string, blamed?: Blame): Verdict => ({ verdict: "ask", reason, blamed });
export const block = (reason: string, blamed?: Blame): Verdict => ({ verdict: "block", reason, blamed });

const STRICTNESS = ["allow", "escalate", "ask", "block"];
/** The first of the strictest verdicts. Of none, it is allow. */
export const strictest = (verdicts: Verdict[]): Verdict =>
  verdicts.reduce((a, b) => (STRICTNESS.indexOf(b.verdict) > STRICTNESS.indexOf(a.verdict) ? b : a), allow());
