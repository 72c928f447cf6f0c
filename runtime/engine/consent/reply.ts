/** Whether a message says yes or no. */
import type { Cue } from "../tokens/cues.ts";
import { actsOf, isStopWord } from "../tokens/terms.ts";
import { type Clause, has, type Phrase, type Utterance, wordsIn } from "./clauses.ts";

/** `approves` is a yes that can only be about an action, and `acknowledges` an "ok" that may be about nothing. */
export type Reply = "approves" | "yes" | "acknowledges" | "no" | "withdraws";

const STRONGEST_FIRST: Reply[] = ["withdraws", "no", "approves", "yes", "acknowledges"];

export const isFiller = ({ words, cues }: Phrase): boolean => cues.length > 0 || words.every(isStopWord);

function replyIn({ phrases }: Clause, isOpening: boolean): Reply | undefined {
  const lead = phrases.findIndex((phrase) => !has(phrase, "leadIns", "acknowledges"));
  const [head, rest] = lead < 0 ? [phrases, []] : [phrases.slice(0, lead + 1), phrases.slice(lead + 1)];
  // "Don't wait" is no "don't".
  const isBare = phrases.every(isFiller) && !rest.some((phrase) => has(phrase, "withdraws", "defers"));
  const says = (...cues: Cue[]) => head.some((phrase) => has(phrase, ...cues));
  if ((isBare && says("no")) || says("defers")) return "no";
  if (isBare && (says("withdraws", "forbids") || phrases.some((phrase) => has(phrase, "negates")))) return "withdraws";
  if (says("forbids")) return isOpening && says("no") ? "no" : undefined;
  if (says("approves")) return "approves";
  if (isOpening && says("yes")) return "yes";
  return isOpening && isBare && says("acknowledges") ? "acknowledges" : undefined;
}

/** "If Kit agrees" and "only when it is paid" set a condition. "Tell me when it is done" and "if you could" set none. */
function isCondition({ phrases }: Clause): boolean {
  const at = phrases.findIndex((phrase) => has(phrase, "conditions", "untilAsked"));
  const rest = phrases.slice(at + 1);
  if (has(rest[0], "you") && rest.every((phrase) => has(phrase, "you", "beforeVerb", "leadIns"))) return false;
  return at >= 0 && phrases.slice(0, at).every(({ cues }) => cues.length > 0 && !cues.includes("beforeVerb"));
}

/** A "but" that neither narrows the yes nor rules something out changes the offer in a way that the guard cannot check. */
function isHedge({ joint, phrases }: Clause): boolean {
  const isSequel = actsOf(wordsIn(phrases.slice(0, 2))).some((act) => act === "read" || act === "say");
  const isKnown = phrases.some((phrase) =>
    has(phrase, "limits", "keeps", "forbids", "excludes", "negates", "approves", "yes"),
  );
  return phrases.some((phrase) => has(phrase, "hedges")) || (joint === "contrasts" && !isSequel && !isKnown);
}

/** A no outweighs a yes. A yes inside a question or under a condition is none. */
export function replyOf(utterances: Utterance[]): Reply | undefined {
  const replies = new Set<Reply | undefined>();
  const isHedged = utterances.some(({ clauses }) => clauses.some(isHedge));
  for (const [at, { clauses, isQuestion }] of utterances.entries()) {
    // "Why not?" is a yes that is worded as a question.
    const last = clauses.at(-1)?.phrases.at(-1);
    const isRhetorical = has(last, "inquires") && has(last, "yes");
    const isUnsure = isHedged || (isQuestion && !isRhetorical) || clauses.some(isCondition);
    for (const [place, clause] of clauses.entries()) {
      const reply = replyIn(clause, at === 0 && place < 2);
      // "I changed my mind, go ahead" takes back a no.
      if (reply === "approves" && !isUnsure) replies.delete("withdraws");
      if (reply === "no" || reply === "withdraws" || !isUnsure) replies.add(reply);
    }
  }
  return STRONGEST_FIRST.find((reply) => replies.has(reply));
}
