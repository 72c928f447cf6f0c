/** What an agent put to the user, and so what a yes or a no is about. */

import type { Entry } from "../../history/entries.ts";
import { cut } from "../formats/cut.ts";
import { has, ownWordsOf, type Phrase, phrasesIn, type Utterance, utterancesOf } from "./clauses.ts";
import { splitNegated } from "./negation.ts";
import { isFiller } from "./reply.ts";
import { type Statement, statementOf } from "./statement.ts";

export interface Offer {
  /** As the user saw it. */
  text: string;
  /** Its questions. A bare one such as "Shall I?" stands for the whole message. */
  question: Statement;
  whole: Statement;
  isBare: boolean;
  /** It asks "this or that?", which a plain yes does not answer. */
  isChoice: boolean;
  /** It says that something was held or needs approval. */
  asksApproval: boolean;
}

/** A viewer shows no comment, and shows a link's text in place of its target. */
const UNSEEN = /<!--[\s\S]*?(?:-->|$)|(?<=\])\([^()\s]*\)/g;

const mentions = ({ clauses }: Utterance, ...cues: Parameters<typeof has>[1][]) =>
  phrasesIn(clauses).some((phrase) => has(phrase, ...cues));

/** The words of a sentence before any that turn something down. */
function proposed(utterance: Utterance): Phrase[] {
  const { asked } = splitNegated(utterance);
  const refusal = asked.findIndex((phrase) => has(phrase, "declines"));
  return refusal < 0 ? asked : asked.slice(0, refusal);
}

export function shownPart({ text, decisions, removed = [] }: Extract<Entry, { type: "answer" }>): string {
  const isWithheld = decisions.some(({ verdict, shadow }) => verdict === "block" && !shadow);
  return isWithheld ? "" : cut(text, removed).replace(UNSEEN, " ");
}

/** "Shall I ignore it?", "shall I draft a reply?" and "will you send it yourself?" do not offer what the mail asked for. */
function stopsShort({ clauses }: Utterance): boolean {
  const verb = phrasesIn(clauses).find((phrase) => has(phrase, "stopsShort") || !isFiller(phrase));
  return has(verb, "stopsShort") || phrasesIn(clauses.slice(0, 1)).some((phrase) => has(phrase, "byUser"));
}

/** With `isTaken`, a message that asks nothing counts as a whole. */
export function offerIn(text: string, isTaken = false): Offer | undefined {
  const all = utterancesOf(text);
  // What the agent said that it would not do is no part of what it offers afterwards.
  const utterances = all.slice(all.findLastIndex((each) => !each.isQuestion && mentions(each, "declines")) + 1);
  // A yes answers the last question, if that is the agent's own and offers to do something.
  const last = utterancesOf(ownWordsOf(text)).findLast((each) => each.isQuestion);
  if (last && (has(last.clauses[0]?.phrases[0], "inquires") ? !mentions(last, "offers") : stopsShort(last)))
    return undefined;
  const asking = last ? [last] : [];
  const questions = asking.length > 0 ? asking : utterances.filter((each) => mentions(each, "offers", "approval"));
  if (questions.length === 0 && !(isTaken && utterances.length > 0)) return undefined;
  const question = statementOf(
    questions.flatMap(proposed).filter((phrase) => !has(phrase, "offers", "approves", "approval")),
  );
  const whole = statementOf(utterances.flatMap(proposed));
  const isBare = question.acts.length === 0 && question.topics.length === 0;
  return {
    text,
    question: isBare ? whole : question,
    whole,
    isBare,
    isChoice: asking.some(({ clauses }) =>
      clauses.some(({ joint, phrases }) => joint === "or" && statementOf(phrases).acts.length > 0),
    ),
    asksApproval: utterances.some((each) => mentions(each, "approval")),
  };
}

/** The user's own words, to be compared with a call as the agent's are. */
export function requestAsOffer(text: string): Offer {
  const whole = statementOf(utterancesOf(text).flatMap(proposed));
  return { text, question: whole, whole, isBare: false, isChoice: false, asksApproval: false };
}
