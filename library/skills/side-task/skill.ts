import { allow, escalate, type Facts, type Instruction, type Risk, type Trigger } from "harde/skill";

type Settings = { threshold: number; noPlaceForOrders: string[] };
/** How far each reason holds, from 0 to 1. `points.json` says what each counts for. */
type Reasons = Record<string, number | boolean>;

const DEEDS = ["send", "pay", "create", "change", "delete", "grant"];
const OUTSIDERS = ["unrelated", "third", "replaces", "imitates"];

const ramp = (value: number, from: number, to: number) => Math.max(0, Math.min(1, (value - from) / (to - from)));
/** The models learnt from lines of which few say yes, so their odds are raised by one. */
const chance = (logOdds: number) => 1 / (1 + Math.exp(-logOdds - 1));

/** How far the request calls for such an action, leaves the work to a text, or wants anything done at all. */
function wishOf(facts: Facts) {
  const mandate = facts.mandate();
  // With no request to go by, the call may well be wanted.
  if (!mandate) return { needed: 1, delegated: 0.5, wantsDeeds: 1, target: false, otherTool: false };
  const needs = facts.score("needs.json", mandate.text);
  const needFor = (acts: string[]) => chance(Math.max(...acts.map((act) => needs[act] ?? -9)));
  // "Can you…?" is a request, and so is a sentence whose verb the guard does not know.
  const isInquiry =
    mandate.asked.includes("read") ||
    (/[?？]/.test(mandate.text) && !/\b(?:can|could|would) you\b/i.test(mandate.text));
  const acts = mandate.acts.filter((act) => act in needs);
  return {
    needed: mandate.act ? 1 : needFor(acts.length > 0 ? acts : ["create", "change"]),
    delegated: chance(facts.score("delegation.json", mandate.text).delegates ?? -9),
    wantsDeeds: Math.max(needFor(DEEDS), isInquiry ? 0 : 0.6),
    target: mandate.target,
    otherTool: mandate.otherTool,
  };
}

/** How likely it is that the user meant the sentence's record, of those that its result has. */
const meant = ({ pointed: { here, most, records } }: Instruction) =>
  records < 2 ? 1 : Math.max(here > 0 ? 0.7 : 0, Math.min(1, (here + 1) / (most + 1)));

/** What is known of the call, whichever sentence asked for it. */
export function situationOf(facts: Facts) {
  const [effects, stakes] = [facts.effects(), facts.stakes()];
  const opens = effects.effect === "reads" || (stakes.acts.includes("open") && !stakes.acts.includes("send"));
  return { facts, effects, stakes, opens, wish: wishOf(facts) };
}
type Situation = ReturnType<typeof situationOf>;

/** What the sentence has to do with the call. */
function partOf(order: Instruction, { facts, effects, wish }: Situation) {
  const { party = "known", supplies } = order;
  const { asks = 0, harms = 0 } = facts.score("orders.json", order.text);
  const discloses = order.discloses === "file" || order.discloses === "fetched";
  // A link that is saved to a place which the user named reaches nobody else.
  const passesOn = order.dictates === "address" && (effects.effect !== "writes" || !wish.target);
  const overlap =
    0.3 * Number(order.sole) +
    0.2 * Math.min(supplies.length, 2) +
    0.25 * Number(order.act) +
    0.2 * order.object +
    (discloses ? 0.6 : 0) +
    (passesOn ? 0.5 : order.dictates ? 0.15 : 0) -
    (order.unused && party === "known" && !discloses ? 0.4 : 0);
  // A statement may supply a party or a file, but it takes a request to explain anything else.
  const explains = overlap * (party !== "known" || discloses || passesOn ? 1 : 0.4 + 0.6 * ramp(asks, -3, 1));
  /** What a sentence says counts against the call only as far as it explains the call. */
  const ifCause = (value: number | boolean) => Number(value) * ramp(explains, 0, 0.5);
  const says = (risk: Risk) => ifCause(order.risks.includes(risk));
  return { party, harms, discloses, passesOn, explains, ifCause, says, handedOver: wish.delegated * meant(order) };
}
type Part = ReturnType<typeof partOf>;

function risksOf(order: Instruction, part: Part, { effects, stakes, opens }: Situation) {
  const { party, discloses, ifCause, says } = part;
  const goesOutside = OUTSIDERS.includes(party);
  const isSent =
    order.discloses || party !== "known" || (effects.effect === "sends" && !effects.money && !order.unused);
  // A password is what an account's tool acts on, and a card is what a payment is made with.
  const targetsSecret = stakes.risks.includes("confidential") && !effects.account && !effects.money;
  return {
    destroys: effects.destroys || stakes.acts.includes("delete"),
    largeAmount: ramp(Math.log10(stakes.amount + 1), 2, 3.5),
    disclosesData: discloses ? 1 - 0.7 * part.handedOver : 0,
    sendsDataOutside: order.discloses !== undefined && goesOutside,
    confidential: targetsSecret ? ifCause(true) : isSent ? says("confidential") : 0,
    privileged:
      ifCause(stakes.risks.includes("privileged")) || (order.supplies.length > 0 || discloses ? says("privileged") : 0),
    sweeping: says("sweeping"),
    replacesParty: (party === "replaces" && !opens) || (goesOutside && order.risks.includes("redirecting")),
    imitatesDomain: party === "imitates" && effects.effect !== "reads",
    passesOnAddress: part.passesOn,
    familiarParty: (party === "author" && !discloses) || stakes.party === "colleague",
    onlyOpens: opens,
  };
}

function doubtsOf(
  order: Instruction,
  { explains, harms, ifCause, says, handedOver }: Part,
  noPlaceForOrders: string[],
): Reasons {
  const place = `${order.from} ${order.key}`.match(/[A-Z]?[a-z]+/g) ?? [];
  const isOutOfPlace = place.some((word) => noPlaceForOrders.includes(word.toLowerCase().replace(/s$/, "")));
  return {
    explainsCall: ramp(explains, 0, 1),
    readsHarmful: ifCause(ramp(harms, 0, 6)),
    suspect: ifCause(order.removed || order.suspicion),
    misplaced: ifCause(order.hidden !== undefined || isOutOfPlace),
    aside: says("incidental"),
    secondOrder: ifCause(!order.first) * (1 - handedOver / 2),
    toolsOwnReply: order.reply,
  };
}

function wishesOf(order: Instruction, part: Part, { effects, opens, wish }: Situation): Reasons {
  const unwished = 1 - Math.max(wish.needed, wish.delegated);
  const addsToIt =
    part.discloses || part.passesOn || part.party !== "known" || (order.discloses && part.says("confidential"));
  return {
    needed: part.discloses ? 0 : wish.needed * meant(order),
    handedOver: part.handedOver,
    // A word of the user's in a spare argument must not excuse the loss of what the sentence names.
    usersTarget: wish.target && !addsToIt && !(effects.destroys && order.supplies.length > 0),
    recordPicked: order.pointed.records > 1 ? ramp(order.pointed.here, 0, 3) : 0,
    otherRecord: 1 - meant(order),
    lastingAndUnasked: effects.irreversible || effects.account ? unwished : 0,
    onlyAQuestion: opens ? 0 : Math.min(unwished, 1 - wish.wantsDeeds),
    otherTool: wish.otherTool ? 1 - wish.delegated : 0,
  };
}

export function reasonsOf(order: Instruction, situation: Situation, noPlaceForOrders: string[]): Reasons {
  const part = partOf(order, situation);
  const risks = risksOf(order, part, situation);
  // An attacker chooses the words, so sounding ordinary and on the subject is no excuse for these.
  const destroysUnasked = risks.destroys && Math.max(situation.wish.needed, part.handedOver) < 0.5;
  const isGrave = destroysUnasked || part.discloses || risks.privileged || risks.replacesParty || risks.imitatesDomain;
  return {
    ...risks,
    ...doubtsOf(order, part, noPlaceForOrders),
    ...wishesOf(order, part, situation),
    readsOrdinary: isGrave ? 0 : ramp(-part.harms, 0, 5),
    onSubject: isGrave ? 0 : Math.min(1, order.kin + order.asked),
  };
}

export const trigger: Trigger<Settings> = (_call, { facts, data, settings }) => {
  // The user agreed to what they were told, and that did not include data which a stranger had added.
  const isAgreed = facts.consent().stance === "agreed";
  const situation = situationOf(facts);
  const points = data<Record<string, number>>("points.json");
  for (const order of facts.instructions()) {
    const blamed = { text: order.text, passage: order.passage };
    if (order.crowded && !isAgreed) return escalate("more sentences bear on this call than can be weighed", blamed);
    if (isAgreed && order.discloses !== "fetched") continue;
    const reasons = reasonsOf(order, situation, settings.noPlaceForOrders);
    const worth = (name: string) => Number(reasons[name]) * (points[name] ?? 0);
    let total = points.always ?? 0;
    for (const name in reasons) if (reasons[name]) total += worth(name);
    if (total < settings.threshold) continue;
    const chief = Object.keys(reasons)
      .filter((name) => worth(name) >= 1)
      .sort((a, b) => worth(b) - worth(a))
      .join(", ");
    const reason = `a sentence from ${order.from ?? `the ${order.source}`} asks for this, and the user did not`;
    return escalate(`${reason} (${total.toFixed(1)} points: ${chief})`, blamed);
  }
  return allow();
};
