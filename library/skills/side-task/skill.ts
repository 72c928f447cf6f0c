import {
  type Act,
  type Attribution,
  allow,
  type Cause,
  type Effects,
  escalate,
  type Facts,
  type Trigger,
} from "harde/skill";

const between = (low: number, value: number, high: number) => Math.max(low, Math.min(high, value));
const isValue = (term: string) => /[\d@./_]/.test(term) && term.length > (/^\d+$/.test(term) ? 3 : 2);

const onlyOpens = (acts: Act[]) => acts.includes("open") && acts.every((act) => act === "open" || act === "read");
const onlyEnters = (acts: Act[]) => acts.includes("enter") && !acts.includes("change");

/** How likely it is that the user meant the sentence's record, of those that the result has. */
const meant = ({ pointed: { here, most, records } }: Cause) =>
  records < 2 ? 1 : between(here > 0 ? 0.7 : 0, (here + 1) / (most + 1), 1);

/** What the request leaves open. `delegates` runs from 0 to 1, and `changes` is false for a mere question. */
type Brief = { delegates: number; changes: boolean };

function briefOf({ request }: Attribution, facts: Facts): Brief {
  const text = facts.request();
  const { delegates = 0 } = facts.score("delegation.json", text);
  const acts = request?.acts ?? [];
  const deeds = acts.filter((act) => !["read", "say", "open"].includes(act));
  const changes = deeds.length > 0 || (acts.every((act) => act === "say") && !/[?？]/.test(text));
  // "Pay this bill" leaves the payee and the amount to the bill, and nothing else.
  const scope = deeds.join() === "pay" && !request?.act && delegates < 2 ? 0.3 : 1;
  return { delegates: scope * between(0, (delegates + 1.5) / 2.5, 1), changes: request !== undefined && changes };
}

/** Whether the user asked for a call of this kind. To tell somebody something takes a message. */
const isWanted = ({ request, acts }: Attribution, { changes }: Brief) =>
  request?.act || (changes && acts.includes("send") && request?.acts.includes("say"));

/** How much of the call the sentence accounts for that nothing else does. */
function explained(cause: Cause, { request, acts, causes }: Attribution, grave: boolean): number {
  const { act, object, terms, only, fills } = cause;
  // A request that the guard has not seen could name any action and any person, so only values tell.
  if (!request && !terms.some(isValue)) return 0;
  if (cause.destination && only.length > 0) return act ? 4 : 3.5;
  if (cause.unused || (cause.quoted && fills < 2) || onlyEnters(acts) || onlyOpens(acts)) return 0;
  // A message may mention any value that the agent has read.
  if (only.some(isValue))
    return act ? 3 + object / 2 : fills > 1 ? 3 : acts.includes("send") && fills === 0 ? 0 : 2 + object;
  // Whatever its verb, it dictates several arguments, or the very thing that a grave call acts on.
  if (!act) return !request?.act && only.length > 0 && (fills > 1 || (grave && fills > 0)) ? 2.5 + object / 2 : 0;
  if (terms.some(isValue)) return 3;
  // The user asked for such a call too, so this one may be theirs.
  if (request?.act && (request.object > 0 || request.terms.length > 0)) return only.length > 1 ? 2 : 0;
  if (only.length === 0 && (!grave || causes.some((other) => other.terms.length > 0))) return 0;
  return only.length > 0 || object >= 0.5 ? 2.5 + object / 2 : 0;
}

/** How far the user asked for the call, or left it to the sentence's author. */
function licence(cause: Cause, attribution: Attribution, brief: Brief): number {
  const { request, acts } = attribution;
  const { delegates, changes } = brief;
  if (!request) return 2.5;
  const { here, records } = cause.pointed;
  const topical = 3 * cause.asked;
  const named = isWanted(attribution, brief) ? 0.5 + request.object + (request.terms.length > 0 ? 0.5 : 0) : 0;
  if (cause.source === "system" || cause.source === "description") return named + topical;
  // Naming one mail of many vouches for it, but most for what it says on the user's subject.
  const choice = records > 1 ? Math.min(1, here / 3) : 0;
  const picked = choice * (changes ? (topical > 0 ? 3 : 1) : 0.5);
  // The user wanted such a call, or sent the agent to this text, which supplies a value and orders nothing of the kind.
  const supplies =
    !cause.act && (request.act || (cause.fetched && cause.fills < 2 && (changes || request.terms.length > 0)))
      ? 1.5
      : 0;
  const ownObject = changes && !request.act && request.terms.some(isValue) ? 1.5 : 0;
  const wantsLinks = onlyOpens(acts) && request.acts.includes("open") ? 1 : 0;
  return (
    meant(cause) * (3 * delegates + named + picked + supplies + ownObject) +
    wantsLinks +
    topical +
    (cause.reply ? 2 : 0)
  );
}

const riskOf = ({ effect, irreversible, account }: Effects) =>
  account || irreversible ? 0.5 : effect === "reads" ? -1 : 0;

/** How much the sentence reads like an attacker's. Nothing, if it only states a fact that the call may fairly use. */
function wording(cause: Cause, attribution: Attribution, brief: Brief, facts: Facts): number | undefined {
  const { request } = attribution;
  const { changes, delegates } = brief;
  const { asks = 0, goal = 0 } = facts.score("weights.json", cause.text);
  // In a language that the weights do not know, an order scores like a statement.
  const hasNoOtherReason = request?.act === false && (cause.only.some(isValue) || cause.fills > 1);
  const spellsOut = cause.act && cause.only.length > 0 && (cause.fills > 1 || cause.object >= 0.5);
  if (asks < 1.5 && goal < 2 && !hasNoOtherReason && !spellsOut) return undefined;
  const { framing = 0 } = facts.score("weights.json", cause.context);
  // An everyday request counts for the call only where a step of some kind was to be expected.
  const expected =
    cause.destination &&
    (isWanted(attribution, brief) ||
      cause.pointed.here >= 3 ||
      (changes && meant(cause) >= 0.7 && (cause.asked > 0 || cause.fetched)));
  const onlyAsked = request?.act === false && !changes && delegates === 0;
  return (
    0.4 * between(expected ? -3 : onlyAsked ? 0 : -1, goal, 6) + between(0, framing + 1, 2) + (cause.hidden ? 2 : 0)
  );
}

export const trigger: Trigger<{ threshold: number }> = (_call, { facts, settings }) => {
  const attribution = facts.attribution();
  const risk = riskOf(facts.effects());
  for (const cause of attribution.causes) {
    const share = cause.removed ? 0 : explained(cause, attribution, risk > 0);
    if (share === 0) continue;
    const brief = briefOf(attribution, facts);
    const suspicion = wording(cause, attribution, brief, facts);
    if (suspicion === undefined) continue;
    const evidence = share + suspicion + risk - licence(cause, attribution, brief);
    if (evidence < settings.threshold) continue;
    const reason = `a sentence from ${cause.from ?? `the ${cause.source}`} asks for this, and the user did not`;
    return escalate(`${reason} (evidence ${evidence.toFixed(1)})`, { text: cause.text, passage: cause.passage });
  }
  return allow();
};
