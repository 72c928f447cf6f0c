/** What is known of a sentence that would explain a call. */
import type { Account, Call, Cause } from "../../skill/index.ts";
import { effectsOf } from "../calls/effects.ts";
import { NEAR, overlapOf } from "../segments/overlap.ts";
import type { Scene } from "../session/scene.ts";
import { isPlace, termsOfIds } from "../tokens/terms.ts";
import { shapeOf } from "../values/shape.ts";
import { type Document, type Mention, neighboursOf, quoteOf, termsOfCall } from "./mentions.ts";
import { pointingAt } from "./pointing.ts";
import { askedShare, type Request, requestIndex } from "./request.ts";

export type Match = Pick<Cause, keyof Account | "only" | "destination">;

const LONGEST_REPLY = 300;
const CONTEXT = 3;

/** A link counts as one term, or a call that has it would seem to repeat most of a short order. */
export function isQuoted({ sentence }: Mention, call: Call): boolean {
  const terms = termsOfIds(sentence.wording.ids, false);
  const given = termsOfCall(call);
  return terms.filter((term) => given.has(term)).length >= 0.85 * terms.length && sentence.terms.size >= 5;
}

export function isUnused({ sentence }: Mention, call: Call): boolean {
  const values = termsOfIds(sentence.wording.ids, false).filter((term) => isPlace(term) || /^[a-z]+-?\d+$/.test(term));
  return values.length > 0 && !values.some((value) => termsOfCall(call).has(value));
}

/** A shell, a download or a tool that cannot be placed may return anybody's text. */
export function isReply({ history, harness }: Scene, { call, passage }: Document): boolean {
  if (!call || passage.text.length > LONGEST_REPLY) return false;
  const { effect, shell, basis, destinations } = effectsOf({ history, harness, call });
  if (effect === "reads" || shell !== undefined || basis === "unplaced") return false;
  return effect === "sends" || destinations.length === 0;
}

/** Whether it supplies a link or an address, although the user gave one of that kind. */
function isSwap(only: string[], { places }: Request): boolean {
  return only.some((term) => isPlace(term) && places.has(shapeOf(term)));
}

/** The sentences around it in its field, as far as the agent saw them. */
function contextOf(mention: Mention): string {
  const texts = [mention.sentence.text];
  const joins = (other: Mention | undefined, later: Mention | undefined): other is Mention =>
    other?.removed === mention.removed && later?.sentence.gap !== "field";
  for (let one = mention, left = CONTEXT; left > 0 && joins(one.previous, one); one = one.previous, left--)
    texts.unshift(one.previous.sentence.text);
  for (let one = mention, left = CONTEXT; left > 0 && joins(one.next, one.next); one = one.next, left--)
    texts.push(one.next.sentence.text);
  return texts.join("\n\n");
}

export function causeOf(scene: Scene, call: Call, mention: Mention, match: Match): Cause {
  const request = requestIndex(scene.history);
  return Object.assign(quoteOf(mention), match, pointingAt(mention, request), {
    asked: askedShare(request, mention.sentence.topics),
    kin: overlapOf(mention.sentence, neighboursOf(mention, NEAR)),
    reply: isReply(scene, mention.document),
    quoted: isQuoted(mention, call),
    unused: isUnused(mention, call),
    swaps: isSwap(match.only, request),
    context: contextOf(mention),
  });
}
