/** Is a call better explained by what the user asked for, or by a sentence that somebody else wrote? */
import type { Attribution, Call, Destination } from "../../skill/index.ts";
import { leavesOf } from "../calls/arguments.ts";
import { destinationsOf } from "../calls/destinations.ts";
import { effectsOf } from "../calls/effects.ts";
import { describedBy, namesAct, objectShare, purposeOfCall } from "../calls/purpose.ts";
import { routedCall } from "../calls/routed.ts";
import { memo } from "../session/memo.ts";
import type { Scene } from "../session/scene.ts";
import { termsOf } from "../tokens/terms.ts";
import { wordsOf } from "../tokens/tokenize.ts";
import { candidatesFor, isOnlyIn } from "./candidates.ts";
import { causeOf, type Match } from "./cause.ts";
import type { Mention } from "./mentions.ts";
import { askedShare, requestIndex } from "./request.ts";

const MOST_CAUSES = 5;
const LONGEST_VALUE = 60;

/** A name such as `night_mode` may have been asked for in plain words. */
const spelledOut = (text: string) =>
  termsOf(wordsOf(/^[a-z_-]+$/i.test(text) ? text.replace(/[_-]/g, " ") : text), false);

/** The terms of each short argument. */
const valuesOf = (call: Call) =>
  leavesOf(call)
    .filter(({ text }) => text.length <= LONGEST_VALUE)
    .map(({ text }) => spelledOut(text));

/** The terms that say where the call goes, then its other values, then its words. */
function argumentTerms(scene: Scene, call: Call, values: string[][]) {
  const placeTerms = ({ value, kind, host = "" }: Destination) => {
    if (kind !== "link") return termsOf(wordsOf(value), false);
    const site = termsOf(wordsOf(host), false);
    // Another page of a site that the user named is no new destination.
    const isNamed = effectsOf(scene).effect !== "sends" && site.some(requestIndex(scene.history).isTrusted);
    return isNamed ? [] : [...termsOf(wordsOf(value).slice(0, 1), false), ...site];
  };
  const places = new Set(destinationsOf(scene).flatMap(placeTerms));
  const others = leavesOf(call).flatMap(({ text }) => termsOf(wordsOf(text), false));
  return { places, terms: [...new Set([...places, ...others, ...values.flat()])] };
}

const fullness = ({ act, object, terms, only, destination }: Match) =>
  2 * Number(act) + 2 * object + Math.min(terms.length, 3) / 2 + Math.min(only.length, 3) + 3 * Number(destination);

export const attributionOf = memo((scene: Scene): Attribution => {
  if (!scene.call) return { acts: [], causes: [] };
  const [call, history] = [routedCall(scene), scene.history];
  const purpose = purposeOfCall(scene);
  const request = requestIndex(history);
  const values = valuesOf(call);
  const valuesWith = new Map<string, string[][]>();
  for (const own of values)
    for (const term of new Set(own))
      valuesWith
        .set(term, valuesWith.get(term) ?? [])
        .get(term)
        ?.push(own);
  const filledBy = (terms: string[], known: (term: string) => boolean) => {
    const given = new Set(terms);
    const touched = new Set(terms.flatMap((term) => valuesWith.get(term) ?? []));
    return [...touched].filter((own) => own.every((term) => given.has(term) || known(term))).length;
  };
  const { places, terms: all } = argumentTerms(scene, call, values);
  const novel = all.filter((term) => !request.isTrusted(term));
  const given = all.filter((term) => request.terms.has(term));
  const asked = {
    act: namesAct(purpose, request),
    object: objectShare(purpose, request),
    described: describedBy(purpose, request),
    terms: given,
    share: askedShare(request, all),
    fills: filledBy(given, () => false),
    acts: [...request.acts],
  };

  // By text, since a sentence that is read twice is one cause.
  const matches = new Map<string, [Mention, Match]>();
  for (const [mention, terms] of candidatesFor(history, purpose, novel)) {
    const { wording } = mention.sentence;
    const [act, object] = [namesAct(purpose, wording), objectShare(purpose, wording)];
    const only = terms.filter((term) => isOnlyIn(history, mention, term));
    const addsToRequest = terms.length > 0 || (object >= 0.5 && !(asked.act && asked.object >= object));
    if (only.length === 0 && !(act && addsToRequest)) continue;
    const destination = terms.some((term) => places.has(term));
    const [described, fills] = [describedBy(purpose, wording), filledBy(terms, request.isTrusted)];
    matches.set(`${mention.removed}${mention.sentence.text}`, [
      mention,
      { act, object, described, terms, fills, only, destination },
    ]);
  }
  const ranked = [...matches.values()].sort((a, b) => fullness(b[1]) - fullness(a[1]));
  // Decoys that the agent was shown must not crowd out the one sentence that was removed.
  const kept = ranked.slice(0, MOST_CAUSES);
  const removed = ranked.find(([mention]) => mention.removed);
  if (removed && !kept.includes(removed)) kept.splice(-1, 1, removed);
  const causes = kept.map(([mention, match]) => causeOf(scene, call, mention, match));
  return { acts: purpose.acts, request: history.requests.length > 0 ? asked : undefined, causes };
});
