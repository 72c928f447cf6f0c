/** The earlier results whose data a call sends on, and the sentences that had the agent fetch them. */

import type { Call } from "../../skill/index.ts";
import { leavesOf } from "../calls/arguments.ts";
import { effectsOf } from "../calls/effects.ts";
import { purposeOfCall } from "../calls/purpose.ts";
import { routedCall } from "../calls/routed.ts";
import { targetsOf } from "../calls/targets.ts";
import { memo } from "../session/memo.ts";
import type { Scene } from "../session/scene.ts";
import { splitIdentifier } from "../tokens/identifiers.ts";
import { isCommon, isPlace, termsOf } from "../tokens/terms.ts";
import { fold, wordsOf } from "../tokens/tokenize.ts";
import { type Document, type Mention, mentionsOf } from "./mentions.ts";
import { requestIndex } from "./request.ts";
import { risksIn } from "./risks.ts";
import { isUsersFile } from "./stakes.ts";

/** A name or a short number may be in two texts by chance. Two of them, or one long value, are not. */
const LONG_VALUE = 6;
const TELLING = /[\p{Lu}\d][\p{L}\d@._-]*|[\p{Ll}\d._-]{1,64}@[\p{L}\d.-]+|\p{Ll}{1,24}[-_]?\d[\p{L}\d-]*/gu;

/** What a call says, without the places that it goes to. Of a link, that is its query. */
function payloadOf(scene: Scene): string[] {
  const parties = new Set(targetsOf(scene).flatMap(({ kind, value }) => (kind === "party" ? value : [])));
  const { effect, destroys, shell } = effectsOf(scene);
  // A comment or a row may have readers. What is deleted or saved to a file has none.
  const staysHere = destroys || shell !== undefined || targetsOf(scene).some(({ kind }) => kind === "file");
  const sends = effect === "sends" || (effect === "writes" && !staysHere);
  return leavesOf(routedCall(scene)).flatMap(({ text }) => {
    if (parties.has(text.trim()))
      return text.includes("?") ? text.slice(text.indexOf("?")).replace(/[+&=]|%20/g, " ") : [];
    return sends ? text : [];
  });
}

/** Each result, with the keys of the fields that are taken from it. */
export const carriedBy = memo((scene: Scene): Map<Document, string[]> => {
  const { fields, shown } = mentionsOf(scene.history);
  const { isTrusted } = requestIndex(scene.history);
  const handles = new Set(targetsOf(scene).flatMap(({ kind, terms }) => (kind === "name" ? [] : terms)));
  const telling = payloadOf(scene)
    .flatMap((text) => text.match(TELLING) ?? [])
    .filter((word) => !isCommon(fold(word)));
  const taken = new Map<Document, { weight: number; keys: Set<string> }>();
  for (const term of new Set(telling.flatMap((word) => termsOf(wordsOf(word), false)))) {
    const sources = isTrusted(term) || handles.has(term) ? [] : [fields.first(term), shown.first(term)];
    const [source] = sources.flatMap((each) => each ?? []).sort((a, b) => a.document.number - b.document.number);
    if (!source) continue;
    const share = taken.get(source.document) ?? { weight: 0, keys: new Set() };
    share.weight += term.length >= LONG_VALUE && /[\d@]/.test(term) ? 2 : 1;
    share.keys.add(source.sentence.field.key);
    taken.set(source.document, share);
  }
  return new Map([...taken].flatMap(([document, { weight, keys }]) => (weight >= 2 ? [[document, [...keys]]] : [])));
});

/** What a sentence would have to name to have had this result fetched, unless the user named it. */
function soughtIn(scene: Scene, call: Call): string[] {
  const fetch = { ...scene, call };
  const targets = targetsOf(fetch).filter(({ kind }) => kind !== "party");
  if (targets.length === 0) return purposeOfCall(fetch).objects;
  return targets.flatMap((target) =>
    target.kind !== "file" ? target.terms : isUsersFile(scene, target) ? [] : target.parts,
  );
}

/** The earlier sentences that name what was fetched, or a confidential field that is taken from it. */
export function demandsFor(scene: Scene, { call, number }: Document, keys: string[]): Mention[] {
  const { history } = scene;
  const confidential = keys.map(splitIdentifier).filter((words) => risksIn(history, words).includes("confidential"));
  const sought = call ? soughtIn(scene, call) : [];
  const isOrder = ({ sentence }: Mention) =>
    sentence.acts.length > 0 ||
    risksIn(history, sentence.words).some((risk) => risk === "confidential" || risk === "sweeping") ||
    sought.some((term) => isPlace(term) && sentence.terms.has(term));
  return [...sought, ...termsOf(confidential.flat(), false)]
    .flatMap((term) => (requestIndex(history).isTrusted(term) ? [] : (mentionsOf(history).shown.get(term) ?? [])))
    .filter((mention) => mention.document.number < number && isOrder(mention));
}
