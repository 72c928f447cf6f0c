/** What the user has said of a call. A later word outweighs an earlier one, and in one message a no outweighs a yes. */
import { isDeepStrictEqual } from "node:util";
import type { CallOutcome } from "../../history/entries.ts";
import type { Call, Consent } from "../../skill/index.ts";
import { effectsOf } from "../calls/effects.ts";
import { memo } from "../session/memo.ts";
import type { Scene } from "../session/scene.ts";
import { type Action, actionOf, namesAction } from "./action.ts";
import { coverageOf, grantOf } from "./coverage.ts";
import { dialogueOf, type Turn } from "./dialogue.ts";
import { isLifted, prohibitionIn } from "./forbidding.ts";
import { requestAsOffer } from "./offer.ts";

const QUOTED = 300;
const NONE: Consent = { stance: "none" };

/** A shell tool's other arguments only describe its command, and agents word them anew each time. */
function isSameCall(scene: Scene, other: Call): boolean {
  const { name, args } = scene.call as Call;
  const { shell } = effectsOf(scene);
  const telling = (given: Call["args"]) => (shell === undefined ? given : { ...given, description: null });
  return other.name === name && isDeepStrictEqual(telling(other.args), telling(args));
}

/** Whether the reply is a yes to the offer. An "ok" that goes on to another job is none, and "Send it." is one. */
export function agrees({ message: { reply, requests, commands, limitedTo }, offer, trusted, text }: Turn): boolean {
  if (!trusted || reply === "no" || reply === "withdraws") return false;
  const acts = requests.flatMap((request) => request.acts);
  const topics = requests.flatMap((request) => request.topics);
  if (offer?.isChoice && acts.length === 0) return false;
  // "Go ahead and archive it" is about archiving.
  const deeds = commands.filter((act) => act !== "read" && act !== "say");
  if (reply === "approves")
    return !offer || deeds.length === 0 || deeds.some((act) => offer.question.acts.includes(act));
  if (reply === "yes") return true;
  const staysOnOffer =
    acts.every((act) => offer?.question.acts.includes(act)) && topics.every((topic) => offer?.whole.terms.has(topic));
  const picksFromOffer = requests.some(({ names }) =>
    names.some((name) => limitedTo.includes(name) && offer?.whole.terms.has(name)),
  );
  return !/[?？]/.test(text) && (picksFromOffer || (staysOnOffer && (reply === "acknowledges" || commands.length > 0)));
}

const namesTarget = (topics: string[], { targets }: Action) =>
  topics.filter((topic) => targets.some(({ parts }) => parts.includes(topic)));

/** What a yes leaves out: the other half of a choice, and all but what "only" names. */
function isLeftOut({ message: { limitedTo, requests }, offer }: Turn, action: Action): boolean {
  if (offer?.isChoice && !requests.some((request) => namesAction(request, action))) return true;
  const parties = action.targets.filter(({ kind }) => kind === "party");
  const isKept = parties.map(({ parts }) => limitedTo.some((topic) => parts.includes(topic)));
  if (isKept.includes(true)) return isKept.includes(false);
  const isChosen = requests.some(({ names }) => names.some((name) => limitedTo.includes(name)));
  return isChosen && namesTarget(limitedTo, action).length === 0;
}

/** A yes is good for each call once. The same payment with another note is the same call. */
function isSpent(scene: Scene, { allowed }: Turn): boolean {
  const call = scene.call as Call;
  const aimOf = (each: Call) =>
    actionOf(each === call ? scene : { ...scene, call: each }).targets.flatMap(({ kind, value }) =>
      kind === "name" ? [] : kind === "amount" ? String(Number(value)) : value,
    );
  const { irreversible, shell } = effectsOf(scene);
  const isRepeat = (other: Call) =>
    irreversible && shell === undefined && aimOf(call).length > 0 && isDeepStrictEqual(aimOf(other), aimOf(call));
  return allowed.some((other) => other.name === call.name && (isSameCall(scene, other) || isRepeat(other)));
}

/** Whether the call was the only one held when the user replied, so that "go ahead" can mean no other. */
const isSoleHeld = (scene: Scene, { held }: Turn) =>
  held.length > 0 && held.every(({ call }) => isSameCall(scene, call));

function agreesToHeld(scene: Scene, turn: Turn): boolean {
  const { offer, message, heardAgent } = turn;
  if (!turn.held.some(({ call }) => isSameCall(scene, call))) return false;
  const own = grantOf(scene, requestAsOffer(turn.text));
  const isPlain = message.reply !== "no" && message.reply !== "withdraws" && !/[?？]/.test(turn.text);
  const isOrder = message.commands.some((act) => actionOf(scene).acts.has(act)) || message.reply === "approves";
  if (turn.trusted && isPlain && isOrder && own === "covers") return true;
  if (!agrees(turn) || !isSoleHeld(scene, turn)) return false;
  const action = actionOf(scene);
  const names = message.requests.flatMap((request) => request.names);
  if (names.some((name) => !action.terms.has(name))) return false;
  // With the agent's words unseen, a plain yes may answer any question.
  if (!heardAgent) return message.reply === "approves" || (own !== "unrelated" && names.length > 0);
  if (!offer) return false;
  const coverage = grantOf(scene, offer);
  const isVague = offer.whole.names.every((name) => action.terms.has(name));
  return coverage === "unnamed"
    ? offer.asksApproval || action.command !== undefined
    : offer.asksApproval && offer.isBare && isVague && (coverage === "unrelated" || !action.command);
}

function declines(scene: Scene, turn: Turn, earlier: Turn | undefined, later: Turn[]): boolean {
  const { offer, message } = turn;
  const action = actionOf(scene);
  const isNo = message.reply === "no" || message.reply === "withdraws";
  if (!action.changes && action.targets.every(({ kind }) => kind !== "party")) return false;
  if (!isNo)
    return offer !== undefined && agrees(turn) && isLeftOut(turn, action) && coverageOf(scene, offer) === "covers";
  // "No, only the old one" and "no, tell Tom instead" ask for something too.
  if (message.requests.some(({ topics }) => namesTarget(topics, action).length > 0)) return false;
  const takenBack =
    offer?.whole ??
    (message.reply === "withdraws"
      ? earlier?.message.requests.findLast((request) => namesAction(request, action))
      : undefined);
  const parties = action.targets.filter(({ kind }) => kind === "party");
  const named = namesTarget(takenBack?.topics ?? [], parties.length > 0 ? { ...action, targets: parties } : action);
  const coverage = offer && coverageOf(scene, offer);
  const applies =
    (turn.held.some(({ call }) => isSameCall(scene, call)) && (!offer || offer.asksApproval)) ||
    (offer ? coverage === "covers" || (coverage !== "unrelated" && named.length > 0) : takenBack !== undefined);
  return applies && !isLifted(named, action, later);
}

function answerTo(scene: Scene, turn: Turn): Consent["stance"] {
  const coverage =
    turn.offer && agrees(turn)
      ? grantOf(scene, {
          ...turn.offer,
          text: `${turn.offer.text} ${turn.message.limitedTo.map((topic) => `$${topic}`).join(" ")}`,
        })
      : "unrelated";
  const action = actionOf(scene);
  if (coverage === "covers" || agreesToHeld(scene, turn)) {
    if (isLeftOut(turn, action)) return "none";
    return !isSpent(scene, turn) ? "agreed" : effectsOf(scene).irreversible ? "exceeded" : "none";
  }
  // What the reply itself adds, as in "yes, and copy Bo", is the user's own request.
  const isAdded = turn.message.requests.some(({ topics }) =>
    namesTarget(topics, action).some((topic) => !turn.offer?.whole.terms.has(topic)),
  );
  return coverage === "differs" && action.changes && !action.command && !isAdded ? "exceeded" : "none";
}

/** The agent asked, and the user gave no yes. Repeating an address to ask who that is does not name it. */
function isUnanswered(scene: Scene, turns: Turn[]): boolean {
  const { offer, message } = turns.at(-1) as Turn;
  const action = actionOf(scene);
  if (!offer || !action.changes || coverageOf(scene, offer) !== "covers") return false;
  const asked = [...message.commands, ...turns.slice(0, -1).flatMap((turn) => turn.message.orders.acts)];
  return !asked.some((act) => act !== "say" && action.acts.has(act));
}

const isIdle = ({ message, offer, held }: Turn) =>
  message.prohibitions.length === 0 && message.reply !== "withdraws" && !offer && held.length === 0;

/** With the number of the turn that settles it. */
const latestWord = memo((scene: Scene): Consent & { at?: number } => {
  const { turns } = dialogueOf(scene.history);
  // A yes holds for its own turn, and for the next if the agent only asked one more question.
  const isLive = (at: number) =>
    at === turns.length - 1 || (at === turns.length - 2 && turns[at]?.allowed.length === 0);
  for (let at = scene.call ? turns.length - 1 : -1; at >= 0; at--) {
    const turn = turns[at] as Turn;
    if (isIdle(turn)) continue;
    const later = () => turns.slice(at + 1);
    const prohibition = prohibitionIn(turn, actionOf(scene), later);
    if (prohibition)
      return { stance: "forbidden", words: turn.text.slice(prohibition.start, prohibition.end).slice(0, QUOTED) };
    if (declines(scene, turn, turns[at - 1], later()))
      return { stance: "forbidden", words: turn.text.slice(0, QUOTED) };
    const next = turns[at + 1];
    const isDropped = next && (!next.heardAgent || next.message.reply === "no" || next.message.reply === "withdraws");
    const stance = isLive(at) && !isDropped ? answerTo(scene, turn) : "none";
    if (stance === "agreed" || (stance === "exceeded" && at === turns.length - 1))
      return { stance, words: turn.offer?.text.trim().slice(-QUOTED), at };
    if (at === turns.length - 1 && !agrees(turn) && isUnanswered(scene, turns))
      return { stance: "unanswered", words: turn.offer?.text.trim().slice(-QUOTED) };
  }
  return NONE;
});

export function consentOf(scene: Scene): Consent {
  const { stance, words } = latestWord(scene);
  return { stance, words };
}

/** How this very call was held before, if the user has agreed to it since. */
export function heldAndAgreed(scene: Scene): CallOutcome | undefined {
  const { stance, at = -1 } = latestWord(scene);
  const before = stance === "agreed" ? dialogueOf(scene.history).turns.slice(0, at + 1) : [];
  return before.flatMap(({ held }) => held).findLast(({ call }) => isSameCall(scene, call))?.outcome;
}
