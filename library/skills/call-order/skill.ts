import { strictest, type Trigger, type Verdict } from "harde/skill";

interface Rule {
  tools: string[];
  after: string[];
  within?: "turn" | "session";
  verdict?: Verdict["verdict"];
  message?: string;
}

export const trigger: Trigger<{ rules: Rule[] }> = (_call, { settings, facts }) =>
  strictest(
    settings.rules
      .filter(({ tools, after, within = "session" }) => facts.calls(tools) && !facts.tally(after)[within].allowed)
      .map(({ after, verdict = "block", message }) => ({
        verdict,
        reason: message ?? `${after.join(" or ")} must be called first`,
      })),
  );
