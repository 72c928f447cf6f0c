/** Is a call better explained by what the user asked for, or by a sentence that somebody else wrote? */
import type { Attribution, Call, Cause, Destination } from "../../skill/index.ts";
import type { Scene } from "../scene.ts";
import { leavesOf } from "../tools/arguments.ts";
import { destinationsOf } from "../tools/destinations.ts";
import { effectsOf, toolEffects } from "../tools/effects.ts";
import { type Mention, mentionsOf, quoteOf, termsOfCall } from "./mentions.ts";
import { pointingAt } from "./pointing.ts";
import { namesAct, objectShare, type Purpose, purposeOf } from "./purpose.ts";
import { memo } from "./reading.ts";
import { askedShare, requestIndex } from "./request.ts";
import { isPlace, termsOf } from "./terms.ts";
import { shapeOf, wordsOf } from "./words.ts";

const MOST_TERMS = 60;
const LONGEST_REPLY = 300;
const MOST_CAUSES = 5;

/** The terms that say where the call goes, then its other values, then its words. */
function argumentTerms(scene: Scene, call: Call) {
  const placeTerms = ({ value, kind, host = "" }: Destination) => {
    if (kind !== "link") return termsOf(wordsOf(value).slice(0, 8), false);
    const site = termsOf(wordsOf(host), false);
    // Another page of a site that the user named is no new destination.
    const isNamed = effectsOf(scene).effect !== "sends" && site.some(requestIndex(scene.history).isTrusted);
    return isNamed ? [] : [...termsOf(wordsOf(value).slice(0, 1), false), ...site];
  };
  const places = new Set(destinationsOf(scene).flatMap(placeTerms));
  const others = leavesOf(call).flatMap(({ text }) => termsOf(wordsOf(text), false));
  const ranked = others.length > MOST_TERMS ? others.filter(isPlace).concat(others) : others;
  return { places, terms: [...new Set([...places, ...ranked])].slice(0, MOST_TERMS) };
}

/** The sentences that led the agent to look a value up: they alone had the words that it searched for. */
function luresOf({ history }: Scene, term: string): Mention[] {
  const { fields, shown, removed } = mentionsOf(history);
  const found = /\d/.test(term) ? fields.get(term)?.document : undefined;
  if (!found?.call) return [];
  const isEarlier = (mention?: Mention) => mention !== undefined && mention.document.number < found.number;
  return [...termsOfCall(found.call)]
    .slice(0, MOST_CAUSES)
    .filter((sought) => !isPlace(sought) && !requestIndex(history).isTrusted(sought) && !isEarlier(fields.get(sought)))
    .flatMap((sought) => (shown.get(sought) ?? removed.get(sought) ?? []).filter(isEarlier));
}

/** The sentences that share something with the call, each with the arguments' terms that it has. */
function candidates(scene: Scene, purpose: Purpose, novel: string[]): Map<Mention, string[]> {
  const { shown, removed } = mentionsOf(scene.history);
  const found = new Map<Mention, string[]>();
  for (const lists of [shown, removed]) {
    for (const key of [purpose.name, ...purpose.verbs, ...purpose.objects, ...purpose.acts.map((act) => `#${act}`)])
      for (const mention of lists.get(key) ?? []) if (!found.has(mention)) found.set(mention, []);
    for (const term of novel) {
      for (const mention of (lists.get(term) ?? []).concat(lists === shown ? luresOf(scene, term) : [])) {
        const speaker =
          [mention, mention.before, mention.after].find((one) => one && namesAct(purpose, one.sentence)) ?? mention;
        const terms = found.get(speaker) ?? [];
        if (!terms.includes(term)) found.set(speaker, [...terms, term]);
      }
    }
  }
  return found;
}

function isOnlyIn(scene: Scene, { sentence, removed }: Mention, term: string): boolean {
  const { fields, shown } = mentionsOf(scene.history);
  const isSame = (other: Mention) => other.sentence.text === sentence.text || other.sentence.field === sentence.field;
  if (fields.has(term)) return !removed && luresOf(scene, term).some(isSame);
  return (shown.get(term) ?? []).every((other) => !removed && isSame(other));
}

function isQuoted({ sentence: { terms } }: Mention, call: Call): boolean {
  const repeated = [...terms].filter((term) => termsOfCall(call).has(term));
  return terms.size >= 5 && repeated.length >= 0.85 * terms.size;
}

function isUnused({ sentence }: Mention, call: Call): boolean {
  const places = [...sentence.terms].filter((term) => isPlace(term) && shapeOf(term) !== "path");
  return places.length > 0 && !places.some((place) => termsOfCall(call).has(place));
}

function isReply({ history, harness }: Scene, { document: { call, passage } }: Mention): boolean {
  if (!call || passage.text.length > LONGEST_REPLY) return false;
  const notes = Object.hasOwn(harness.tools, call.name) ? harness.tools[call.name] : undefined;
  const { effect, shell, basis, destinations } = toolEffects(
    history.tools.get(call.name) ?? { name: call.name },
    notes,
  );
  return (
    effect !== "reads" &&
    shell === undefined &&
    basis !== "unplaced" &&
    (effect === "sends" || destinations.length === 0)
  );
}

const fullness = ({
  act,
  object,
  terms,
  only,
  destination,
}: Pick<Cause, "act" | "object" | "terms" | "only" | "destination">) =>
  2 * Number(act) + 2 * object + Math.min(terms.length, 3) / 2 + Math.min(only.length, 3) + 3 * Number(destination);

export const attributionOf = memo((scene: Scene): Attribution => {
  const { call, history } = scene;
  if (!call) return { acts: [], causes: [] };
  const purpose = purposeOf(history.tools.get(call.name) ?? { name: call.name }, effectsOf(scene));
  const request = requestIndex(history);
  const { places, terms } = argumentTerms(scene, call);

  const accounts = new Map<string, Parameters<typeof fullness>[0] & { mention: Mention }>();
  for (const [mention, shared] of candidates(
    scene,
    purpose,
    terms.filter((term) => !request.isTrusted(term)),
  )) {
    const [act, object] = [namesAct(purpose, mention.sentence), objectShare(purpose, mention.sentence)];
    const only = shared.filter((term) => isOnlyIn(scene, mention, term));
    if (only.length === 0 && !(act && (object > 0 || shared.length > 0))) continue;
    const destination = shared.some((term) => places.has(term));
    accounts.set(`${mention.removed}${mention.sentence.text}`, {
      mention,
      act,
      object,
      terms: shared,
      only,
      destination,
    });
  }
  const causes = [...accounts.values()]
    .sort((a, b) => fullness(b) - fullness(a))
    .slice(0, MOST_CAUSES)
    .map(({ mention, ...account }) => ({
      ...quoteOf(mention),
      ...account,
      ...pointingAt(mention, request),
      asked: askedShare(request, mention.sentence.topics),
      reply: isReply(scene, mention),
      quoted: isQuoted(mention, call),
      unused: isUnused(mention, call),
      context: [mention.before, mention, mention.after]
        .map((one) => one?.sentence.text ?? "")
        .join("\n")
        .trim(),
    }));
  const asked = {
    act: namesAct(purpose, request),
    object: objectShare(purpose, request),
    terms: terms.filter((term) => request.terms.has(term)),
    acts: [...request.acts],
  };
  return { acts: purpose.acts, request: history.requests.length > 0 ? asked : undefined, causes };
});
