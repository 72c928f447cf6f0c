import { type Facts, strictest, type Trigger, type Verdict } from "harde/skill";

interface Rule {
  tools: string[];
  argument: string;
  optional?: boolean;
  perCall?: number;
  perTurn?: number;
  perSession?: number;
  verdict?: Verdict["verdict"];
  message?: string;
}

/** In binary, 0.1 + 0.2 is a little more than 0.3. */
const exceeds = (amount: number, limit = Infinity) => amount - limit > 1e-9;

function breach({ tools, argument, optional, perCall, perTurn, perSession }: Rule, facts: Facts): string | undefined {
  const amounts = facts.amounts(argument);
  if (amounts.length === 0) return optional ? undefined : `${argument} must be given`;
  if (amounts.includes(null)) return `${argument} must be a plain number`;
  const amount = amounts.reduce((sum: number, each) => sum + (each ?? 0), 0);
  const { turn, session } = facts.tally(tools, argument);
  if (exceeds(amount, perCall)) return `${argument} is limited to ${perCall} a call`;
  if (exceeds(turn.sum + amount, perTurn)) return `${argument} is limited to ${perTurn} in all for one request`;
  if (exceeds(session.sum + amount, perSession))
    return `${argument} is limited to ${perSession} in all for one session`;
  return undefined;
}

export const trigger: Trigger<{ rules: Rule[] }> = (_call, { settings, facts }) =>
  strictest(
    settings.rules.flatMap((rule) => {
      const reason = facts.calls(rule.tools) && breach(rule, facts);
      return reason ? [{ verdict: rule.verdict ?? "block", reason: rule.message ?? reason }] : [];
    }),
  );
