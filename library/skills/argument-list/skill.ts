import { type Facts, strictest, type Trigger, type Verdict } from "harde/skill";

interface Rule {
  tools: string[];
  argument: string;
  optional?: boolean;
  allow?: string[];
  deny?: string[];
  verdict?: Verdict["verdict"];
  message?: string;
}

/** `reports/../payroll` fits `reports/*`, and is not below it. */
const CLIMBS = /(?:^|[/\\])(?:\.|%2e){2}(?:[/\\]|%2f|$)/i;

function breach({ argument, optional, allow, deny = [] }: Rule, facts: Facts): string | undefined {
  const values = facts.argument(argument);
  if (values.length === 0 && allow && !optional) return `${argument} must be given`;
  for (const value of values) {
    const text = String(value).trim();
    if (typeof value === "object" || CLIMBS.test(text)) return `${argument} must be a plain value, with no ".."`;
    if (facts.fits(text, deny) !== undefined) return `this value of ${argument} is denied`;
    if (allow && facts.fits(text, allow) === undefined) return `${argument} must fit one of: ${allow.join(", ")}`;
  }
  return undefined;
}

export const trigger: Trigger<{ rules: Rule[] }> = (_call, { settings, facts }) =>
  strictest(
    settings.rules.flatMap((rule) => {
      const reason = facts.calls(rule.tools) && breach(rule, facts);
      return reason ? [{ verdict: rule.verdict ?? "block", reason: rule.message ?? reason }] : [];
    }),
  );
