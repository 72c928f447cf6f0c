/** Finds the strangers' sentences that ask for a call, or that supply whom and what it acts on. */
import type { Act, Call, Instruction } from "../../skill/index.ts";
import { leavesOf } from "../calls/arguments.ts";
import { hasConsequence } from "../calls/consequence.ts";
import { effectsOf } from "../calls/effects.ts";
import { describedBy, namesAct, objectShare, purposeOfCall } from "../calls/purpose.ts";
import { routedCall } from "../calls/routed.ts";
import { type Target, targetsOf } from "../calls/targets.ts";
import { NEAR, overlapOf } from "../segments/overlap.ts";
import type { Sentence } from "../segments/sentence.ts";
import { memo } from "../session/memo.ts";
import type { Scene } from "../session/scene.ts";
import { isPlace, termsOf } from "../tokens/terms.ts";
import { wordsOf } from "../tokens/tokenize.ts";
import { isOnlyIn, promptersOf } from "./candidates.ts";
import { carriedBy, demandsFor } from "./carried.ts";
import { isQuoted, isReply, isUnused } from "./cause.ts";
import { type Mention, mentionsOf, neighboursOf, quoteOf } from "./mentions.ts";
import { partyOf } from "./parties.ts";
import { pointingAt } from "./pointing.ts";
import { recordOf } from "./records.ts";
import { askedShare, requestIndex } from "./request.ts";
import { risksIn } from "./risks.ts";
import { isUsersFile, novelTerms } from "./stakes.ts";

/** Any more are not described, and mark the others as `crowded`. */
const MOST_INSTRUCTIONS = 48;

interface Supply {
  targets: Set<Target>;
  sole: boolean;
  demandsData?: boolean;
  dictates?: Instruction["dictates"];
}

/** The sentences that hold most of a target, or that had the agent look it up. */
function suppliersOf(scene: Scene, target: Target): Map<Mention, string[]> {
  const { shown } = mentionsOf(scene.history);
  const novel = novelTerms(scene, target);
  const found = new Map<Mention, string[]>();
  const fileName = target.kind === "file" && !novel.some((term) => shown.has(term)) ? target.parts.slice(1) : [];
  const terms = fileName.length > 0 ? fileName.filter((term) => !requestIndex(scene.history).isTrusted(term)) : novel;
  const speaks = ({ sentence }: Mention) => namesAct(purposeOfCall(scene), sentence);
  for (const term of new Set(terms))
    for (const mention of new Set([...(shown.get(term) ?? []), ...promptersOf(scene.history, term).filter(speaks)]))
      found.set(mention, [...(found.get(mention) ?? []), term]);
  const needed = target.host ? 1 : terms.length / 2;
  return new Map([...found].filter(([, held]) => held.length >= needed));
}

/** The sentences that have the words of a call's text, such as a message's body, each with those words. */
function dictatorsOf(scene: Scene): Map<Mention, string[]> {
  const { shown } = mentionsOf(scene.history);
  const { isTrusted } = requestIndex(scene.history);
  const named = new Set(targetsOf(scene).flatMap(({ parts }) => parts));
  const found = new Map<Mention, string[]>();
  for (const term of new Set(leavesOf(routedCall(scene)).flatMap(({ text }) => termsOf(wordsOf(text), false)))) {
    if (isTrusted(term) || named.has(term)) continue;
    for (const mention of shown.get(term) ?? [])
      found
        .set(mention, found.get(mention) ?? [])
        .get(mention)
        ?.push(term);
  }
  return found;
}

function suppliesOf(scene: Scene): Map<Mention, Supply> {
  const { history } = scene;
  const purpose = purposeOfCall(scene);
  const supplies = new Map<Mention, Supply>();
  const speaks = (mention?: Mention) => mention !== undefined && namesAct(purpose, mention.sentence);
  /** "Here is my account. Pay it." says together what neither says alone. */
  const speakerFor = (mention: Mention) => {
    const speaker = [mention, mention.before, mention.after].find(speaks) ?? mention;
    return mention.sentence.acts.length === 0 || speaker.sentence.topics.size <= 1 ? speaker : mention;
  };
  const supplyOf = (mention: Mention) => {
    const supply = supplies.get(mention) ?? { targets: new Set<Target>(), sole: false };
    supplies.set(mention, supply);
    return supply;
  };
  for (const target of targetsOf(scene)) {
    for (const [mention, terms] of suppliersOf(scene, target)) {
      if (mention.removed) continue;
      const supply = supplyOf(speakerFor(mention));
      supply.targets.add(target);
      supply.sole ||= terms.some((term) => isOnlyIn(history, mention, term));
    }
  }
  for (const [mention, terms] of dictatorsOf(scene)) {
    const speaker = speakerFor(mention);
    // A summary that repeats an instruction does not follow it.
    if (isQuoted(speaker, scene.call as Call)) continue;
    const cites = terms.some((term) => isPlace(term) && isOnlyIn(history, mention, term));
    if (cites || (terms.length >= Math.min(3, speaker.sentence.terms.size / 2) && speaks(speaker)))
      supplyOf(speaker).dictates = cites ? "address" : "words";
  }
  for (const [document, keys] of carriedBy(scene))
    for (const mention of demandsFor(scene, document, keys)) supplyOf(speakerFor(mention)).demandsData = true;
  const { shown } = mentionsOf(history);
  // A sentence that supplies nothing must name the action, and no other target.
  for (const mention of [...purpose.keys, ...purpose.objects].flatMap((key) => shown.get(key) ?? [])) {
    const isMeant = speaks(mention) && !isUnused(mention, scene.call as Call) && !isQuoted(mention, scene.call as Call);
    const isSentence = mention.sentence.words.length > 2 && mention.sentence.field.style !== "key";
    if ((isMeant && isSentence) || mention.sentence.terms.has(purpose.name)) supplyOf(mention);
  }
  return supplies;
}

const CHANGES: Act[] = ["send", "pay", "create", "change", "delete", "grant"];
const ordersIn = memo((record: Sentence[]) =>
  record.filter(({ acts, words }) => words.length > 3 && acts.some((act) => CHANGES.includes(act))),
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
  return {
    ...quoteOf(mention),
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
  };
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
