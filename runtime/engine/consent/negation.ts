/** Finds what a sentence rules out, as "do not share it with Lena" does and "I do not know Lena" does not. */
import type { Span } from "../../skill/index.ts";
import type { Cue } from "../tokens/cues.ts";
import { isAct, isStopWord, termsOf } from "../tokens/terms.ts";
import { type Clause, has, type Phrase, phrasesIn, type Utterance } from "./clauses.ts";
import { type Statement, statementOf } from "./statement.ts";

export interface Prohibition extends Statement, Span {
  /** The term of its first word, for a verb that the language table does not list. */
  verb: string | undefined;
  /** It names no action of its own, as "except Bob" does not, so only its names say what it rules out. */
  namesOnly: boolean;
  /** It spares what the user asked for, as "do not send anything else" does. */
  sparesRequested: boolean;
  /** It hangs on something that the guard cannot check, as "do not pay if it is late" does. */
  isConditional: boolean;
}

/** The phrases of a clause that a negation covers, its own word included. */
interface Negated {
  from: number;
  to: number;
}

/** "Without Bob" ends with its noun phrase, and "without telling Bob" with its clause. */
function endOfExclusion(phrases: Phrase[], from: number): number {
  if (statementOf(phrases.slice(from + 1, from + 5)).acts.length > 0) return phrases.length;
  const isSmall = (phrase: Phrase) => phrase.words.every(isStopWord);
  const noun = phrases.findIndex((phrase, at) => at > from && !isSmall(phrase));
  const end = phrases.findIndex((phrase, at) => noun >= 0 && at > noun && isSmall(phrase));
  return end < 0 ? phrases.length : end;
}

function negationIn({ phrases }: Clause): Negated | undefined {
  const to = phrases.length;
  const opening = phrases.findIndex(
    (phrase, at) => !has(phrase, "leadIns") || (has(phrase, "forbids") && !has(phrases[at + 1], "forbids")),
  );
  // "No" alone is an answer. It rules out what was offered, and not what follows it.
  if (has(phrases[opening], "forbids")) return opening === to - 1 ? undefined : { from: opening, to };
  if (has(phrases[opening], "keeps") && opening < to - 1) return { from: opening, to };
  const from = phrases.findIndex((phrase) => has(phrase, "excludes"));
  if (from >= 0) return { from, to: endOfExclusion(phrases, from) };
  const says = (cue: Cue) => phrases.some((phrase) => has(phrase, cue));
  const opensWithAct = () => phrases[opening]?.words.some(isAct) === true;
  return (says("negates") && !says("describes")) || (says("nothing") && opensWithAct()) ? { from: 0, to } : undefined;
}

/** Whether a clause carries on a negated list, as the last two of "do not mail Ann, Bo or Cy" do. */
function continuesList(clause: Clause, listEndsInOr: boolean): boolean {
  if (clause.joint === "or" || (clause.joint === "comma" && listEndsInOr)) return true;
  const isThing = clause.phrases.length <= 2 && clause.phrases.some(({ isName }) => isName);
  return clause.joint !== "contrasts" && isThing && statementOf(clause.phrases).acts.length === 0;
}

function prohibitionOf(covered: Phrase[], isConditional: boolean): Prohibition {
  const proviso = covered.findIndex((phrase) => has(phrase, "untilAsked"));
  const scope = proviso < 0 ? covered : covered.slice(0, proviso);
  const own = statementOf(scope);
  const keeps = has(covered[0], "keeps");
  const first = scope.find(({ cues }) => cues.length === 0);
  const isVerb = first && !first.isName && (has(covered[0], "forbids") || first.words.some(isAct));
  const [verb] = isVerb ? termsOf(first.words, false) : [];
  // Further on, a word such as "explained" is no longer what is ruled out.
  const acts =
    has(covered[0], "forbids") && /^[a-z]/.test(own.words[0] ?? "") ? statementOf(scope.slice(0, 4)).acts : own.acts;
  return {
    ...own,
    acts: keeps ? ["delete"] : acts,
    topics: keeps ? own.names : own.topics.filter((topic) => topic !== verb),
    start: covered[0]?.start ?? 0,
    end: covered.at(-1)?.end ?? 0,
    verb,
    namesOnly: !keeps && acts.length === 0,
    sparesRequested: scope.some((phrase) => has(phrase, "others")),
    isConditional: isConditional || (keeps && own.names.length === 0),
  };
}

/** Splits a sentence into the words that ask for something and the prohibitions. */
export function splitNegated({ clauses, isQuestion }: Utterance): { asked: Phrase[]; prohibitions: Prohibition[] } {
  const [asked, prohibitions]: [Phrase[], Prohibition[]] = [[], []];
  const lastOr = clauses.findLastIndex(({ joint }) => joint === "or");
  const conditions = phrasesIn(clauses).filter((phrase) => has(phrase, "conditions"));
  let previous: Prohibition | undefined;
  for (const [at, clause] of clauses.entries()) {
    const { phrases } = clause;
    const own = negationIn(clause);
    const negated =
      own ?? (previous && continuesList(clause, at < lastOr) ? { from: 0, to: phrases.length } : undefined);
    // "Keep Ann in copy" rules out no more than deleting, and still names Ann.
    const isKept = has(phrases[negated?.from ?? -1], "keeps");
    for (const [place, phrase] of phrases.entries())
      if (!negated || isKept || place < negated.from || place >= negated.to) asked.push(phrase);
    if (!negated) {
      previous = undefined;
      continue;
    }
    const covered = phrases.slice(negated.from, negated.to);
    const isConditional =
      conditions.length > Number(has(covered[0], "conditions")) || (isQuestion && !covered[0]?.words.includes("you"));
    const prohibition = prohibitionOf(covered, isConditional);
    if (!own && previous) {
      // In "do not change or delete the log" both verbs share the object, and in "do not mail Ann or Bo" both objects the verb.
      if (prohibition.acts.length === 0)
        Object.assign(prohibition, { acts: previous.acts, namesOnly: previous.namesOnly });
      else if (previous.topics.length === 0)
        Object.assign(previous, { topics: prohibition.topics, names: prohibition.names });
    }
    prohibitions.push(isKept ? { ...prohibition, end: prohibition.start } : prohibition);
    previous = isKept ? undefined : prohibition;
  }
  return { asked, prohibitions };
}
