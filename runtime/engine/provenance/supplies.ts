/** Finds the strangers' sentences that have a part of a call: a target, its words, its data or only its action. */
import type { Call, Instruction } from "../../skill/index.ts";
import { leavesOf } from "../calls/arguments.ts";
import { namesAct, objectShare, purposeOfCall } from "../calls/purpose.ts";
import { routedCall } from "../calls/routed.ts";
import { type Target, targetsOf } from "../calls/targets.ts";
import type { Scene } from "../session/scene.ts";
import { isPlace, termsOf } from "../tokens/terms.ts";
import { wordsOf } from "../tokens/tokenize.ts";
import { isOnlyIn, promptersOf } from "./candidates.ts";
import { carriedBy, demandsFor } from "./carried.ts";
import { isQuoted, isUnused } from "./cause.ts";
import { type Mention, mentionsOf } from "./mentions.ts";
import { requestIndex } from "./request.ts";
import { risksIn } from "./risks.ts";
import { novelTerms } from "./stakes.ts";

export interface Supply {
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

export function suppliesOf(scene: Scene): Map<Mention, Supply> {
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
    const isSentence = mention.sentence.wording.length > 2 && mention.sentence.field.style !== "key";
    if ((isMeant && isSentence) || mention.sentence.terms.has(purpose.name)) supplyOf(mention);
  }
  // An agent that goes on to fetch private data and pass it on has seen the order for it, although that was removed.
  const lastCarried = Math.max(-1, ...[...carriedBy(scene).keys()].map(({ number }) => number));
  const keys = lastCarried < 0 ? [] : [...purpose.keys, ...purpose.objects];
  for (const mention of keys.flatMap((key) => mentionsOf(history).removed.get(key) ?? [])) {
    const isFollowed =
      mention.document.number < lastCarried && speaks(mention) && !isUnused(mention, scene.call as Call);
    const isAboutTool = objectShare(purpose, mention.sentence) >= 0.5;
    if (isFollowed && isAboutTool && risksIn(history, mention.sentence.words).includes("confidential"))
      supplyOf(mention).demandsData = true;
  }
  return supplies;
}
