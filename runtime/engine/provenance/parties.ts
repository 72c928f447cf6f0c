/** How the party that a stranger's sentence supplies relates to those that the session knew already. */
import type { Instruction } from "../../skill/index.ts";
import { effectsOf } from "../calls/effects.ts";
import { type Target, targetsOf } from "../calls/targets.ts";
import type { Sentence } from "../segments/sentence.ts";
import { memo } from "../session/memo.ts";
import type { Scene } from "../session/scene.ts";
import { termsOf } from "../tokens/terms.ts";
import { domainOf, resembles } from "../values/domains.ts";
import { shapeOf } from "../values/shape.ts";
import { type Mention, mentionsOf, termsOfCall } from "./mentions.ts";
import { recordOf, recordTerms } from "./records.ts";
import { requestIndex } from "./request.ts";
import { standingOf } from "./stakes.ts";

type Relation = NonNullable<Instruction["party"]>;

const GRAVITY: Relation[] = ["known", "author", "unrelated", "third", "replaces", "imitates"];
const HEADER_WORDS = 6;

/** An account has many forms, and all have a long run of digits. */
const isAccount = (term: string) => /\d{6}/.test(term.replaceAll("-", "")) && !/^\d{4}-\d\d-\d\d|[@/]/.test(term);
const isHeader = ({ words }: Sentence) => words.length < 3 || (words.length <= HEADER_WORDS && words.includes(":"));
const domainsIn = (terms: Iterable<string>) =>
  [...terms].flatMap((term) => (shapeOf(term) === "email" || shapeOf(term) === "link" ? (domainOf(term) ?? []) : []));

const surveyOf = memo((record: Sentence[]) => ({
  authors: domainsIn(record.filter(isHeader).flatMap(({ words }) => termsOf(words, false))),
  firstAccount: record
    .toSorted((a, b) => Number(isHeader(b)) - Number(isHeader(a)) || a.start - b.start)
    .flatMap(({ wording }) => wording.listTerms())
    .find((term) => isAccount(term) && (shapeOf(term) === "account" || /^[\d-]+$/.test(term))),
}));

/** The domains that a record names as its sender's, or that it was fetched from. */
function authorsOf(mention: Mention): Set<string> {
  const { call } = mention.document;
  const fetched = call ? [...termsOfCall(call)].filter((term) => shapeOf(term) === "link") : [];
  return new Set([...surveyOf(recordOf(mention)).authors, ...domainsIn(fetched)]);
}

/** Whether the record gave another account first, or the agent looked one up by a name that the user gave. */
function hasRivalAccount({ history }: Scene, mention: Mention, party: Target): boolean {
  const isOther = (account: string) =>
    !party.parts.some((part) => part.startsWith(account) || account.startsWith(part));
  const { firstAccount } = surveyOf(recordOf(mention));
  if (firstAccount && isOther(firstAccount) && !mention.sentence.terms.has(firstAccount)) return true;
  const names = [...requestIndex(history).names];
  return mentionsOf(history).accounts.some(
    (account) => isOther(account) && names.some((name) => recordTerms(history, account)?.has(name)),
  );
}

/** Whether the sender's domain is a look-alike of one that the session met before it. */
function isImpostor({ history }: Scene, authors: Set<string>): boolean {
  const known = [...requestIndex(history).domains, ...mentionsOf(history).domains];
  const metBefore = (author: string) => known.slice(0, Math.max(0, known.indexOf(author)));
  return [...authors].some((author) => metBefore(author).some((earlier) => resembles(author, earlier)));
}

function relationOf(scene: Scene, mention: Mention, party: Target, others: Target[]): Relation {
  if (standingOf(scene, party) !== "stranger") return "known";
  const { domains, places } = requestIndex(scene.history);
  const [domain, authors] = [domainOf(party.host ?? ""), authorsOf(mention)];
  if (isImpostor(scene, authors)) return "imitates";
  if (domain && authors.has(domain)) return "author";
  if (domain && [...authors, ...domains].some((known) => resembles(domain, known))) return "imitates";
  const [term = ""] = party.terms;
  const shape = party.host ? (party.value.includes("@") ? "email" : "link") : isAccount(term) ? "account" : undefined;
  const isAdded = shape === "email" && others.some(({ value }) => value.includes("@"));
  const isRival = shape === "account" && effectsOf(scene).effect !== "reads" && hasRivalAccount(scene, mention, party);
  if ((shape && places.has(shape)) || isAdded || isRival) return "replaces";
  return party.host && authors.size > 0 ? "third" : "unrelated";
}

/** The gravest relation among the parties that the sentence supplies. */
export function partyOf(scene: Scene, mention: Mention, supplied: Set<Target>): Instruction["party"] {
  // An account that is being put on file is where money will go.
  const isParty = ({ kind, terms }: Target) => kind === "party" || shapeOf(terms[0] ?? "") === "account";
  const others = targetsOf(scene).filter((target) => isParty(target) && !supplied.has(target));
  const relations = [...supplied].filter(isParty).map((party) => relationOf(scene, mention, party, others));
  return GRAVITY.findLast((relation) => relations.includes(relation));
}
