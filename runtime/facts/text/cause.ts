/** What is known of a sentence that would explain a call. */
import type { Call, Cause } from "../../skill/index.ts";
import type { Scene } from "../scene.ts";
import { leavesOf } from "../tools/arguments.ts";
import { effectsOf } from "../tools/effects.ts";
import { type Document, type Mention, quoteOf, termsOfCall } from "./mentions.ts";
import { pointingAt } from "./pointing.ts";
import { askedShare, requestIndex } from "./request.ts";
import { isPlace, termsOf } from "./terms.ts";
import { shapeOf, wordsOf } from "./words.ts";

export type Match = Pick<Cause, "act" | "object" | "terms" | "only" | "destination">;

const LONGEST_REPLY = 300;

const LONGEST_VALUE = 60;

function filledBy(terms: string[], call: Call): number {
  if (terms.length === 0) return 0;
  const isFilled = (own: string[]) => own.length > 0 && own.every((term) => terms.includes(term));
  return leavesOf(call).filter(({ text }) => text.length <= LONGEST_VALUE && isFilled(termsOf(wordsOf(text), false)))
    .length;
}

/** A link counts as one term, or a call that has it would seem to repeat most of a short order. */
function isQuoted({ sentence }: Mention, call: Call): boolean {
  const terms = termsOf(sentence.words, false);
  const repeated = terms.filter((term) => termsOfCall(call).has(term));
  return sentence.terms.size >= 5 && repeated.length >= 0.85 * terms.length;
}

function isUnused({ sentence }: Mention, call: Call): boolean {
  const places = [...sentence.terms].filter((term) => isPlace(term) && shapeOf(term) !== "path");
  return places.length > 0 && !places.some((place) => termsOfCall(call).has(place));
}

/** A shell, a download or a tool that cannot be placed may return anybody's text. */
function isReply({ history, harness }: Scene, { call, passage }: Document): boolean {
  if (!call || passage.text.length > LONGEST_REPLY) return false;
  const { effect, shell, basis, destinations } = effectsOf({ history, harness, call });
  if (effect === "reads" || shell !== undefined || basis === "unplaced") return false;
  return effect === "sends" || destinations.length === 0;
}

export function causeOf(scene: Scene, call: Call, mention: Mention, match: Match): Cause {
  const request = requestIndex(scene.history);
  const around = [mention.before, mention, mention.after].flatMap((one) => one?.sentence.text ?? []);
  return Object.assign(quoteOf(mention), match, pointingAt(mention, request), {
    asked: askedShare(request, mention.sentence.topics),
    reply: isReply(scene, mention.document),
    fills: filledBy(match.terms, call),
    quoted: isQuoted(mention, call),
    unused: isUnused(mention, call),
    context: around.join("\n"),
  });
}
