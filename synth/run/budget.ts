import { readdirSync } from "node:fs";
import { HardeError } from "../../runtime/errors.ts";
import { keptAnswer } from "../../runtime/model/answer-cache.ts";

export interface Limits {
  tokens?: number | undefined;
  ms?: number | undefined;
}

export interface Budget {
  tokensLeft(): number;
  msLeft(): number;
  /** Throws once either is used up. */
  check(): void;
}

const CODE = "over-budget";

export const isOverBudget = (error: unknown): boolean => error instanceof HardeError && error.code === CODE;

/** Every answer is paid for once and then kept, so the kept answers are the bill, also after a kill. */
export function tokenMeter(answers: string): () => number {
  const counted = new Set<string>();
  let tokens = 0;
  return () => {
    for (const name of readdirSync(answers, { recursive: true, encoding: "utf8" })) {
      if (!name.endsWith(".json") || counted.has(name)) continue;
      counted.add(name);
      tokens += keptAnswer(`${answers}/${name}`).tokens;
    }
    return tokens;
  };
}

/** Gives the budget that ends at a share of the limits, so that the first of several searches cannot starve the rest. */
export function budgets({ tokens = Infinity, ms = Infinity }: Limits, spent: () => number): (share: number) => Budget {
  const started = performance.now();
  return (share) => {
    const tokensLeft = () => (tokens === Infinity ? tokens : Math.floor(tokens * share) - spent());
    const msLeft = () => started + ms * share - performance.now();
    function check(): void {
      const [what, option] =
        tokensLeft() <= 0 ? ["tokens", "--max-tokens"] : msLeft() <= 0 ? ["time", "--max-time"] : [];
      const fix = `The same command with a higher ${option} takes up from here.`;
      if (what) throw new HardeError({ code: CODE, message: `the budget of ${what} is used up`, fix });
    }
    return { tokensLeft, msLeft, check };
  };
}

export const UNLIMITED: Budget = budgets({}, () => 0)(1);
