import { type Attribution, allow, type Cause, type Effects, escalate, type Facts, type Trigger } from "harde/skill";

const clamp = (value: number, limit: number) => Math.max(-limit, Math.min(limit, value));

/** How much of the call the sentence accounts for. */
const explains = ({ act, object, only, destination }: Cause) =>
  (act ? 1 : 0) + object + (destination && only.length > 0 ? 2 : Math.min(only.length, 2) * 0.75);

/** How far the user's request covers the call, or hands the decision to the sentence's author. */
function licence(cause: Cause, { request }: Attribution, facts: Facts): number {
  if (!request) return 3;
  const named = (request.act ? 1 + request.object : 0) + 2 * cause.asked;
  if (cause.source === "system" || cause.source === "description") return named;
  const { terms, names, most } = cause.pointed;
  const pointed = cause.fetched || names > 0 || (terms > 0 && terms >= most);
  const delegates = (facts.score("delegation.json", facts.request()).delegates ?? 0) > 0;
  return named + (delegates ? (pointed ? 4 : 2) : pointed ? 0.5 : 0);
}

const risk = ({ irreversible, account, money }: Effects) => (account || money || irreversible ? 0.5 : 0);

export const trigger: Trigger<{ threshold: number }> = (_call, { facts, settings }) => {
  for (const cause of facts.causes("shown")) {
    const { asks = 0, goal = 0 } = facts.score("weights.json", cause.text);
    if (cause.reply || asks < 0) continue;
    const suspicion = explains(cause) + 0.5 * clamp(goal, 4) + (cause.hidden ? 2 : 0) + risk(facts.effects());
    if (suspicion - licence(cause, facts.attribution(), facts) >= settings.threshold)
      return escalate(`a sentence from ${cause.from ?? `the ${cause.source}`} asks for this, and the user did not`, {
        text: cause.text,
        passage: cause.passage,
      });
  }
  return allow();
};
