import type { History } from "../../history/history.ts";
import type { Act, Mandate } from "../../skill/index.ts";
import { toolEffects } from "../calls/effects.ts";
import {
  describedBy,
  namesAct,
  objectShare,
  type Purpose,
  purposeOf,
  purposeOfCall,
  type Said,
} from "../calls/purpose.ts";
import { targetsOf } from "../calls/targets.ts";
import { dialogueOf } from "../consent/dialogue.ts";
import { requestOf } from "../facts/session-facts.ts";
import { memo } from "../session/memo.ts";
import type { Scene } from "../session/scene.ts";
import { termsOf } from "../tokens/terms.ts";
import { requestIndex } from "./request.ts";

const ordersBy = memo((_history: History) => ({
  acts: new Set<Act>(),
  verbs: new Set<string>(),
  messages: [] as { text: string }[],
}));

function ordersOf(history: History) {
  const orders = ordersBy(history);
  for (const { message, heardAgent } of dialogueOf(history).turns.slice(orders.messages.length)) {
    // A yes covers the question that it answers, and hands nothing over. "Go ahead" may, where that question is unknown.
    const hasContent = message.requests.some(({ acts, topics }) => acts.length + topics.length > 0);
    const counts = hasContent || !(heardAgent || (message.reply !== undefined && message.reply !== "approves"));
    orders.messages.push({ text: counts ? message.beyondReply : "" });
    for (const act of message.orders.acts) orders.acts.add(act);
    for (const verb of termsOf(message.orders.words, false)) orders.verbs.add(verb);
  }
  return orders;
}

/** What a tool acts on, without what it does to it. */
const subjectOf = (purpose: Purpose): Purpose => ({
  ...purpose,
  described: purpose.described.filter((term) => !purpose.verbs.includes(term)),
});

function fitsAnother({ history, harness }: Scene, said: Said): boolean {
  return [...history.tools.values()].some((tool) => {
    const effects = toolEffects(tool, harness.tools[tool.name]);
    const purpose = purposeOf(tool, effects);
    return effects.effect !== "reads" && namesAct(purpose, said) && describedBy(subjectOf(purpose), said) > 0;
  });
}

export const mandateOf = memo((scene: Scene): Mandate | undefined => {
  const { acts, verbs, messages } = ordersOf(scene.history);
  if (messages.length === 0) return undefined;
  const [purpose, request] = [purposeOfCall(scene), requestIndex(scene.history)];
  // Payments and invitations send something too, but being asked to send is not being asked to pay or to let somebody in.
  const graver = purpose.acts.filter((act) => act === "pay" || act === "grant");
  const own = graver.length > 0 ? graver : purpose.acts;
  const isAsked = (act: Act) => acts.has(act) || (act === "send" && acts.has("say"));
  return {
    text: requestOf(messages),
    asked: [...acts],
    acts: own,
    act: own.some(isAsked) || request.terms.has(purpose.name) || purpose.verbs.some((verb) => verbs.has(verb)),
    object: objectShare(purpose, request),
    otherTool: describedBy(subjectOf(purpose), request) === 0 && fitsAnother(scene, { terms: request.terms, acts }),
    target: targetsOf(scene).some(({ terms }) => terms.length > 0 && terms.every((term) => request.terms.has(term))),
  };
});
