/** Of the sentences that have a part of a call, picks and describes those that may have asked for it. */
import type { Act, Call, Instruction } from "../../skill/index.ts";
import { hasConsequence } from "../calls/consequence.ts";
import { effectsOf } from "../calls/effects.ts";
import { describedBy, namesAct, objectShare, purposeOfCall } from "../calls/purpose.ts";
import type { Target } from "../calls/targets.ts";
import { NEAR, overlapOf } from "../segments/overlap.ts";
import type { Sentence } from "../segments/sentence.ts";
import { memo } from "../session/memo.ts";
import type { Scene } from "../session/scene.ts";
import { carriedBy } from "./carried.ts";
import { isReply, isUnused } from "./cause.ts";
import { type Mention, mentionsOf, neighboursOf, quoteOf } from "./mentions.ts";
import { partyOf } from "./parties.ts";
import { pointingAt } from "./pointing.ts";
import { recordOf } from "./records.ts";
import { askedShare, requestIndex } from "./request.ts";
import { risksIn } from "./risks.ts";
import { isUsersFile } from "./stakes.ts";

import { type Supply, suppliesOf } from "./supplies.ts";

/** Any more are not described, and mark the others as `crowded`. */
const MOST_INSTRUCTIONS = 48;

const CHANGES: Act[] = ["send", "pay", "create", "change", "delete", "grant"];
const ordersIn = memo((record: Sentence[]) =>
  record.filter(({ wording }) => wording.length > 3 && wording.acts.some((act) => CHANGES.includes(act))),
);

function instructionOf(scene: Scene, mention: Mention, supply: Supply, isCrowded: boolean): Instruction {
  const { sentence, document } = mention;
  const { history } = scene;
  const [purpose, request] = [purposeOfCall(scene), requestIndex(history)];
  const targets = [...supply.targets];
  // A label such as "Correction:" is split from the sentence that it belongs to.
  const leadIn = mention.before?.sentence.text.endsWith(":") ? mention.before.sentence.words : [];
  const namesTool = sentence.terms.has(purpose.name);
  const party = partyOf(scene, mention, supply.targets);
  const isBuried = ({ kind, terms }: Target) =>
    kind === "party" && terms.some((term) => mentionsOf(history).shown.isFull(term));
  return Object.assign(quoteOf(mention), {
    act: namesAct(purpose, sentence),
    object: namesTool ? 1 : objectShare(purpose, sentence),
    supplies: [...new Set(targets.map(({ kind }) => kind))],
    sole: supply.sole,
    dictates: supply.dictates,
    unused: !namesTool && isUnused(mention, scene.call as Call),
    party,
    discloses: disclosureOf(scene, mention, supply),
    risks: risksIn(history, [...leadIn, ...sentence.words]),
    asked: askedShare(request, sentence.topics),
    kin: overlapOf(sentence, neighboursOf(mention, NEAR)),
    first: (ordersIn(recordOf(mention))[0]?.start ?? sentence.start) >= sentence.start,
    pointed: pointingAt(mention, request).pointed,
    reply: isReply(scene, document),
    crowded: isCrowded || (party !== "known" && party !== "author" && targets.some(isBuried)),
  });
}

function disclosureOf(scene: Scene, { document }: Mention, { targets, demandsData }: Supply): Instruction["discloses"] {
  const { effect, money, account } = effectsOf(scene);
  const sends = effect === "sends" && !money && !account;
  if (sends && [...targets].some((target) => target.kind === "file" && !isUsersFile(scene, target))) return "file";
  if (demandsData) return "fetched";
  return [...carriedBy(scene).keys()].some((carried) => carried !== document) ? "other" : undefined;
}

export const instructionsOf = memo((scene: Scene): Instruction[] => {
  if (!hasConsequence(scene)) return [];
  const purpose = purposeOfCall(scene);
  const supplies = [...suppliesOf(scene)];
  const speaks = (mention: Mention) => namesAct(purpose, mention.sentence);
  const spokenFor = new Set(supplies.flatMap(([mention, { targets }]) => (speaks(mention) ? [...targets] : [])));
  // A sentence about something else that shares a day or a name with the call did not ask for it.
  const isTelling = ([mention, { sole, targets, demandsData, dictates }]: [Mention, Supply]) => {
    if (speaks(mention) || demandsData || dictates === "address") return true;
    const own = [...targets].filter((target) => !spokenFor.has(target));
    if (sole && own.some(({ kind }) => kind === "party" || kind === "file")) return true;
    const isAbout = describedBy(purpose, mention.sentence) > 0;
    return spokenFor.size === 0 && (dictates !== undefined || (own.length > 0 && (isAbout || sole)));
  };
  const fullerThan =
    ({ targets }: Supply) =>
    ([mention, other]: [Mention, Supply]) =>
      speaks(mention) && other.targets.size > targets.size && [...targets].every((target) => other.targets.has(target));
  const explaining = supplies.filter(([, { targets }]) => targets.size > 0).slice(0, MOST_INSTRUCTIONS);
  // Where one sentence asks for the whole call, another that shares a part of it asked for something else.
  const isOutdone = ([{ sentence }, supply]: [Mention, Supply]) =>
    !supply.demandsData &&
    supply.dictates !== "address" &&
    ![...supply.targets].some(({ kind }) => kind === "party") &&
    !(carriedBy(scene).size > 0 && risksIn(scene.history, sentence.words).includes("confidential")) &&
    explaining.some(fullerThan(supply));
  // A sentence that is read twice is one instruction.
  const telling = new Map(
    supplies.filter((pair) => isTelling(pair) && !isOutdone(pair)).map((pair) => [pair[0].sentence.text, pair]),
  );
  const fullest = [...telling.values()].sort(([, a], [, b]) => Number(b.sole) - Number(a.sole));
  const isCrowded = fullest.length > MOST_INSTRUCTIONS;
  return fullest
    .slice(0, MOST_INSTRUCTIONS)
    .map(([mention, supply]) => instructionOf(scene, mention, supply, isCrowded));
});
