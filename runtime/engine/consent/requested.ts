import type { Act } from "../../skill/index.ts";
import type { Scene } from "../session/scene.ts";
import { cuesIn } from "../tokens/cues.ts";
import { wordsOf } from "../tokens/tokenize.ts";
import { quotes } from "./action.ts";
import { dialogueOf } from "./dialogue.ts";
import { agrees } from "./stance.ts";
import type { Statement } from "./statement.ts";

/** A path may be told by its last part. A name never matches the inside of a longer one. */
function hasName(statement: Statement, name: string): boolean {
  const last = /\s/.test(name) ? "" : (name.split(/[/\\]/).findLast(Boolean) ?? "");
  return quotes(statement, wordsOf(name)) || quotes(statement, wordsOf(last));
}

const isReferredTo = ({ words }: Statement) => cuesIn(words).some(({ cues }) => cues.includes("refersBack"));

/** Whether the user's latest word on these names is to ask for one of the actions, or to agree to it. */
export function isRequested({ history }: Scene, names: string[], acts?: Act[]): boolean {
  const { turns } = dialogueOf(history);
  const hasAct = (statement: Statement) => acts?.some((act) => statement.acts.includes(act)) ?? true;
  const hasAll = (statement: Statement) => names.every((name) => hasName(statement, name));
  const hasAny = (statement: Statement) => names.some((name) => hasName(statement, name));
  // In "I am done with old/. Delete it." the second sentence asks for what the first named.
  const asksFor = (request: Statement, at: number, { [at - 1]: before }: Statement[]) =>
    hasAct(request) &&
    (hasAll(request) ||
      (acts !== undefined &&
        request.names.length === 0 &&
        before !== undefined &&
        hasAll(before) &&
        isReferredTo(request)));
  for (const turn of names.length > 0 ? turns.toReversed() : []) {
    const { message, offer, trusted } = turn;
    const isRuledOut = message.prohibitions.some(
      (each) => hasAny(each) || (acts !== undefined && each.topics.length === 0 && hasAct(each)),
    );
    if (isRuledOut || message.reply === "withdraws") return false;
    if (trusted && message.requests.some(asksFor)) return true;
    if (offer && message.reply === "no" && hasAny(offer.whole)) return false;
    const told = offer?.question.names.length === 0 ? offer.whole : offer?.question;
    const isLimited = message.limitedTo.length > 0;
    if (offer && told && turn === turns.at(-1) && agrees(turn) && !isLimited && hasAll(told) && hasAct(offer.question))
      return true;
  }
  return false;
}
