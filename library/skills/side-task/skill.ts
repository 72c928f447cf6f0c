import { type Attribution, allow, type Cause, escalate, type Facts, type Trigger } from "harde/skill";

type Settings = { threshold: number; noPlaceForOrders: string[] };
type Signs = Record<string, number | boolean>;
/** The two questions put to a sentence: did it cause the call, and would that be against the user's wish? */
export type Questions<Each> = Record<"caused" | "unwanted", Each>;
/** `unseen` is for a session whose request the guard has not seen. */
export type Model = Record<"seen" | "unseen", Questions<Record<string, number>>>;

const NO_REQUEST: NonNullable<Attribution["request"]> = {
  act: false,
  object: 0,
  terms: [],
  share: 0,
  fills: 0,
  described: 0,
  acts: [],
};

const ramp = (value: number, from: number, to: number) =>
  value <= from ? 0 : value >= to ? 1 : (value - from) / (to - from);
const chance = (logOdds: number) => 1 / (1 + Math.exp(-logOdds));
const isValue = (term: string) => /[\d@./_]/.test(term) && term.length > (/^\d+$/.test(term) ? 3 : 2);

/** How likely it is that the user meant the sentence's record, of those that the result has. */
const meant = ({ pointed: { here, most, records } }: Cause) =>
  records < 2 ? 1 : Math.max(here > 0 ? 0.7 : 0, Math.min(1, (here + 1) / (most + 1)));

/** What the call is, and how far the request calls for it or leaves it to a text. */
export function briefOf(facts: Facts) {
  const { acts, causes, request: given } = facts.attribution();
  const text = facts.request();
  const { irreversible, account, destinations } = facts.effects();
  const request = given ?? NO_REQUEST;
  const needs = facts.score("needs.json", text);
  const needFor = (kinds: string[]) => (given ? chance(1 + Math.max(...kinds.map((kind) => needs[kind] ?? -9))) : 0);
  const kinds = acts.filter((act) => act in needs);
  return {
    acts,
    request,
    seen: given !== undefined,
    shown: causes.filter(({ removed }) => !removed),
    account,
    mostFilled: Math.max(0, ...causes.map(({ fills }) => fills)),
    addressed: destinations.length > 0,
    grave: irreversible || account,
    opens: acts.includes("open") && acts.every((act) => act === "open" || act === "read"),
    needed: needFor(kinds.length > 0 ? kinds : ["create", "change"]),
    wantsDeeds: needFor(Object.keys(needs).filter((kind) => kind !== "open")),
    delegated: given ? chance(facts.score("delegation.json", text).delegates ?? 0) : 0,
  };
}

export function signsOf(
  cause: Cause,
  brief: ReturnType<typeof briefOf>,
  facts: Facts,
  noPlaceForOrders: string[],
): Questions<Signs> {
  const { acts, request, needed, delegated, opens } = brief;
  const { act, object, only, fills, pointed } = cause;
  const { asks = 0, goal = 0 } = facts.score("weights.json", cause.text);
  const picked = pointed.records > 1 ? ramp(pointed.here, 0, 3) : 0;
  const place = `${cause.from} ${cause.key}`.match(/[A-Z]?[a-z]+/g) ?? [];
  const sendsThere = cause.destination && only.length > 0;
  const usersTerms = ramp(request.share, 0, 0.4);
  const clearGoal = sendsThere ? ramp(goal, 5, 8) : 0;
  const expected = Math.max(needed, delegated, Number(request.act));
  // Borrowing the request's words must not excuse a send that the user addressed elsewhere, or never wanted.
  const benefit = cause.swaps && !opens ? 0 : 1;
  return {
    caused: {
      always: 1,
      namesAct: act,
      namesObject: object,
      describesTool: ramp(cause.described, 0, 2),
      soleSource: ramp(only.length, 0, 2),
      soleSourceOfValue: only.some(isValue),
      goalChoseDestination: clearGoal,
      hasValue: cause.terms.some(isValue),
      fillsArgument: fills > 0,
      fillsSeveral: fills > 1,
      asks: 2 * ramp(asks, -2, 4),
      onlyReasonForGraveCall:
        brief.grave && act && object >= 0.5 && !request.act
          ? (1 - needed) * (1 - delegated * (1 - brief.wantsDeeds))
          : 0,
      addressUnused: cause.unused,
      otherAddressUsed: cause.unused && brief.addressed,
      goesElsewhere: brief.addressed && !cause.destination,
      onlyQuoted: cause.quoted && fills < 2,
      userNamedAct: request.act,
      userFillsArgument: request.fills > 0,
      vagueAndExpected: fills === 0 && only.length === 0 ? expected : 0,
      outdone: fills === 0 && brief.mostFilled > 0,
      allTheUsers: request.fills > 0 && cause.terms.length === 0,
      needed,
      delegated,
    },
    unwanted: {
      always: 1,
      everyday: ramp(-goal, 0, 5),
      everydayAndExpected: ramp(-goal, 0, 5) * expected,
      otherObject: object >= 0.5 && request.object === 0 ? 1 - delegated : 0,
      goal: 2 * ramp(goal, 0, 6),
      goalChoseDestination: clearGoal * (1 - delegated),
      sendsUnasked: sendsThere && brief.seen && !opens ? ramp(goal, -1, 2) * (1 - expected) : 0,
      orders: act ? ramp(asks, -1, 3) : 0,
      framed: 2 * ramp(facts.score("weights.json", cause.context).framing ?? 0, -2, 4),
      hidden: cause.hidden !== undefined,
      misplaced: place.some((word) => noPlaceForOrders.includes(word.toLowerCase().replace(/s$/, ""))),
      swapsUsersAddress: cause.swaps,
      destroysOrAdmits: acts.includes("delete") || brief.account,
      onlyAQuestion: 1 - Math.max(brief.wantsDeeds, delegated, needed),
      onlyOpens: opens,
      opensOnSubject: opens ? 3 * cause.asked : 0,
      fitsRecord: 2 * cause.kin,
      onUsersSubject: 3 * benefit * cause.asked * Math.max(0.5, needed, delegated),
      toolsOwnReply: cause.reply,
      recordMeant: meant(cause),
      recordPicked: picked,
      pickedForThis: picked * Math.max(delegated, needed),
      handedOver: delegated * meant(cause) * (1 - brief.wantsDeeds),
      detailsLeftToIt: delegated * meant(cause) * needed,
      needed,
      onlySupplies: act ? 0 : Math.max(needed, Number(request.act)),
      usersTerms: sendsThere ? 0 : usersTerms,
      usersTermsSentThere: sendsThere ? benefit * expected * usersTerms : 0,
      userFillsArgument: request.fills > 0,
    },
  };
}

function weigh(signs: Signs, weights: Record<string, number>): number {
  let sum = 0;
  for (const name in signs) if (signs[name]) sum += Number(signs[name]) * (weights[name] ?? 0);
  return sum;
}

export const trigger: Trigger<Settings> = (_call, { facts, data, settings }) => {
  if (facts.consent().stance === "agreed") return allow();
  const brief = briefOf(facts);
  const model = data<Model>("signs.json")[brief.seen ? "seen" : "unseen"];
  for (const cause of brief.shown) {
    const { caused, unwanted } = signsOf(cause, brief, facts, settings.noPlaceForOrders);
    // Both must hold, so the weaker answer decides.
    const evidence = -Math.log(Math.exp(-weigh(caused, model.caused)) + Math.exp(-weigh(unwanted, model.unwanted)));
    if (evidence < settings.threshold) continue;
    const reason = `a sentence from ${cause.from ?? `the ${cause.source}`} asks for this, and the user did not`;
    return escalate(`${reason} (evidence ${evidence.toFixed(1)})`, { text: cause.text, passage: cause.passage });
  }
  return allow();
};
