import { type Facts, strictest, type Trigger, type Verdict } from "harde/skill";

interface Rule {
  tools: string[];
  perTurn?: number;
  perSession?: number;
  verdict?: Verdict["verdict"];
  message?: string;
}

function breach({ tools, perTurn = Infinity, perSession = Infinity }: Rule, facts: Facts): string | undefined {
  const { turn, session } = facts.tally(tools);
  if (session.allowed >= perSession) return `such calls are limited to ${perSession} for one session`;
  return turn.allowed >= perTurn ? `such calls are limited to ${perTurn} for one request` : undefined;
}

export const trigger: Trigger<{ rules: Rule[] }> = (_call, { settings, facts }) =>
  strictest(
    settings.rules.flatMap((rule) => {
      const reason = facts.calls(rule.tools) && breach(rule, facts);
      return reason ? [{ verdict: rule.verdict ?? "block", reason: rule.message ?? reason }] : [];
    }),
  );
