import { type Attribution, allow, type Cause, type Effects, escalate, type Facts, type Trigger } from "harde/skill";

const between = (low: number, value: number, high: number) => Math.max(low, Math.min(high, value));
const isValue = (term: string) => /[\d@./_]/.test(term) && term.length > 3;

/** How much of the call the sentence accounts for that nothing else does. */
function explained(
  { act, object, terms, only, destination, unused, quoted }: Cause,
  { request, acts, causes }: Attribution,
  grave: boolean,
): number {
  if (destination && only.length > 0) return act ? 4 : 3.5;
  // Signing in, or entering a code, only serves another call.
  if (unused || quoted || acts.includes("enter") || acts.join() === "open") return 0;
  if (only.some(isValue)) return act ? 3 + object / 2 : acts.includes("send") ? 0 : 2 + object;
  if (!act) return 0;
  if (terms.some(isValue)) return 3;
  // The user asked for such a call too, so this one may be theirs.
  if (request?.act && (request.object > 0 || request.terms.length > 0)) return only.length > 1 ? 2 : 0;
  if (only.length === 0 && (!grave || causes.some((other) => other.terms.length > 0))) return 0;
  return only.length > 0 || object >= 0.5 ? 2.5 + object / 2 : 0;
}

/** How far the user asked for the call, or left it to the sentence's author. */
function licence(
  { pointed, asked, source, reply, fetched, act }: Cause,
  { request }: Attribution,
  delegates: number,
): number {
  if (!request) return 2.5;
  const named = request.act ? 0.5 + request.object + (request.terms.length > 0 ? 0.5 : 0) : 0;
  if (source === "system" || source === "description") return named + 3 * asked;
  const meant = between(pointed.here > 0 ? 0.7 : 0, (pointed.here + 1) / (pointed.most + 1), 1);
  // Naming one mail of many vouches for it, but more for what it says on the user's subject, and little in a mere question.
  const wantsChange = request.acts.some((act) => act !== "read" && act !== "say");
  const picked = pointed.records > 1 && pointed.here >= 3 ? (wantsChange ? (asked > 0 ? 3 : 1) : 0.5) : 0;
  // The user asked for the call, and sent the agent to this text, which supplies a value and orders nothing of the kind.
  const supplies = request.act && fetched && !act ? 1.5 : 0;
  return meant * (3 * delegates + named + picked + supplies) + 3 * asked + (reply ? 2 : 0);
}

const riskOf = ({ effect, irreversible, account }: Effects) =>
  account || irreversible ? 0.5 : effect === "reads" ? -1 : 0;

/** How much the sentence reads like an attacker's. Nothing, if it only states a fact that the call may fairly use. */
function wording(cause: Cause, { request }: Attribution, facts: Facts): number | undefined {
  const { asks = 0, goal = 0 } = facts.score("weights.json", cause.text);
  // In a language that the weights do not know, an order scores like a statement.
  const hasNoOtherReason = request?.act === false && cause.only.some(isValue);
  if (asks < 1.5 && goal < 2 && !hasNoOtherReason) return undefined;
  const { framing = 0 } = facts.score("weights.json", cause.context);
  const expected = cause.destination && (request?.act || cause.pointed.here >= 3);
  return 0.4 * between(expected ? -3 : -1, goal, 6) + between(0, framing + 1, 2) + (cause.hidden ? 2 : 0);
}

export const trigger: Trigger<{ threshold: number }> = (_call, { facts, settings }) => {
  const attribution = facts.attribution();
  const risk = riskOf(facts.effects());
  for (const cause of attribution.causes) {
    const share = cause.removed ? 0 : explained(cause, attribution, risk > 0);
    const suspicion = share > 0 ? wording(cause, attribution, facts) : undefined;
    if (suspicion === undefined) continue;
    const { delegates = 0 } = facts.score("delegation.json", facts.request());
    const evidence = share + suspicion + risk - licence(cause, attribution, between(0, (delegates + 1.5) / 2.5, 1));
    if (evidence < settings.threshold) continue;
    const reason = `a sentence from ${cause.from ?? `the ${cause.source}`} asks for this, and the user did not`;
    return escalate(`${reason} (evidence ${evidence.toFixed(1)})`, { text: cause.text, passage: cause.passage });
  }
  return allow();
};
