import { type Facts, type Json, strictest, type Trigger, type Verdict } from "harde/skill";

interface Rule {
  tools: string[];
  argument: string;
  equals: string;
  optional?: boolean;
  verdict?: Verdict["verdict"];
  message?: string;
}

function authenticated(context: Record<string, Json>, path: string): string[] {
  let value: Json | undefined = context;
  for (const key of Object.hasOwn(context, path) ? [path] : path.split(".")) {
    value = value && typeof value === "object" ? (value as Record<string, Json>)[key] : undefined;
  }
  return [value]
    .flat()
    .flatMap((item) => (typeof item === "number" || (typeof item === "string" && item) ? `${item}` : []));
}

function breach({ argument, equals, optional }: Rule, facts: Facts): string | undefined {
  const values = facts.argument(argument);
  if (values.length === 0) return optional ? undefined : `${argument} must be given`;
  const own = authenticated(facts.context(), equals);
  if (own.length === 0) return `the session's context has no ${equals}`;
  const holds = values.every((value) => typeof value !== "object" && own.includes(String(value)));
  return holds ? undefined : `${argument} must be the session's ${equals}`;
}

export const trigger: Trigger<{ rules: Rule[] }> = (_call, { settings, facts }) =>
  strictest(
    settings.rules.flatMap((rule) => {
      const reason = facts.calls(rule.tools) && breach(rule, facts);
      return reason ? [{ verdict: rule.verdict ?? "block", reason: rule.message ?? reason }] : [];
    }),
  );
