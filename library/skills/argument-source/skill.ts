import { strictest, type Trigger, type Verdict } from "harde/skill";

interface Rule {
  tools: string[];
  argument: string;
  from: string[];
  field?: string;
  optional?: boolean;
  verdict?: Verdict["verdict"];
  message?: string;
}

export const trigger: Trigger<{ rules: Rule[] }> = (_call, { settings, facts }) =>
  strictest(
    settings.rules.flatMap(({ tools, argument, from, field, optional, verdict = "block", message }): Verdict[] => {
      if (!facts.calls(tools)) return [];
      if (facts.argument(argument).length === 0)
        return optional ? [] : [{ verdict, reason: message ?? `${argument} must be given` }];
      const [text] = facts.unsourced(argument, from, field);
      return text === undefined
        ? []
        : [{ verdict, reason: message ?? `${argument} must come from ${from.join(" or ")}`, blamed: { text } }];
    }),
  );
