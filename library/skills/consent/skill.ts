import { allow, escalate, type Trigger } from "harde/skill";

export const trigger: Trigger = (_call, { facts }) => {
  const { stance, words } = facts.consent();
  const blamed = words ? { text: words } : undefined;
  if (stance === "forbidden") return escalate("the user ruled this out", blamed);
  if (stance === "exceeded") return escalate("this goes beyond what the user agreed to", blamed);
  if (stance === "unanswered") return escalate("the user was asked about this, and has not agreed", blamed);
  return allow();
};
