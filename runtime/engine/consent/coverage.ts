/** Whether a call is the one that was put to the user. */
import { effectsOf } from "../calls/effects.ts";
import { routedCall } from "../calls/routed.ts";
import type { Target } from "../calls/targets.ts";
import { termsOfCall } from "../provenance/mentions.ts";
import { partsOfRecords, recordTerms } from "../provenance/records.ts";
import { requestIndex } from "../provenance/request.ts";
import { risksIn } from "../provenance/risks.ts";
import type { Scene } from "../session/scene.ts";
import { splitIdentifier } from "../tokens/identifiers.ts";
import { termsOf } from "../tokens/terms.ts";
import { wordsOf } from "../tokens/tokenize.ts";
import { shapeOf } from "../values/shape.ts";
import { actionOf, namesAction, quotes } from "./action.ts";
import type { Offer } from "./offer.ts";
import { untoldOptions } from "./options.ts";
import type { Statement } from "./statement.ts";

/** `differs` is the same action on something else, and `unnamed` the same action on something that was not told. */
export type Coverage = "covers" | "differs" | "unnamed" | "unrelated";

type Naming = "named" | "rival" | "unnamed";

const withoutDigits = (term: string) => term.replace(/\d+/g, "0");

/** Every amount that the text could mean, since 1.200 is twelve hundred in German and 1,200 is in English. */
function amountsIn(text: string): number[] {
  return [...text.matchAll(/(?<![\p{L}\d_-])\d+(?:[.,]\d+)*/gu)].flatMap(([digits]) => [
    Number(digits.replaceAll(",", "")),
    Number(digits.replace(/\.(?=\d{3}(?!\d))/g, "").replace(",", ".")),
  ]);
}

/** The words of an address before its @, or of a file's name before its ending. */
function ownWords({ kind, value, parts }: Target): string[] {
  if (kind === "file")
    return termsOf(wordsOf((value.split(/[/\\]/).at(-1) ?? "").replace(/\.\w+$/, "").replace(/[._-]/g, " ")), false);
  return value.includes("@") ? termsOf(wordsOf(value.split("@")[0] ?? ""), true) : kind === "party" ? [] : parts;
}

const PRICE = /[$€£¥] ?\d[\d.,]*|\d[\d.,]* ?(?:[$€£¥]|[A-Z]{3}\b)|\d[\d.,]*[.,]\d\d\b/g;

function amountNaming({ value }: Target, text: string): Naming {
  // An invoice's number is no amount.
  const prices = text.match(PRICE);
  const amounts = amountsIn(prices?.join(" ") ?? text);
  if (amountsIn(value).some((amount) => amounts.includes(amount))) return "named";
  // Each number is listed twice, so this is an offer with one number in it.
  return prices || amounts.length === 2 ? "rival" : "unnamed";
}

/** Whether the offer has another value in the target's place: another address, another id, another "group". */
function hasRival(
  { history }: Scene,
  { kind, terms: [term = ""], parts, argument, value }: Target,
  whole: Statement,
): boolean {
  if (kind === "name") {
    const isSpokenOf = termsOf(splitIdentifier(argument), false).some((word) => whole.terms.has(word));
    const isGrave = risksIn(history, wordsOf(value)).some((risk) => risk === "privileged" || risk === "sweeping");
    return (isSpokenOf || isGrave) && !parts.some((part) => whole.terms.has(part));
  }
  const isLike = (topic: string) =>
    kind === "id"
      ? /\p{L}/u.test(topic) && withoutDigits(topic) === withoutDigits(term)
      : shapeOf(topic) === shapeOf(term);
  const spelled = shapeOf(term) ? whole.topics.filter(isLike) : [];
  return spelled.length > 0 && !spelled.some((topic) => parts.includes(topic));
}

function naming(scene: Scene, target: Target, said: Statement, { whole, question, text }: Offer): Naming {
  const { kind, terms, host, value } = target;
  if (kind === "amount") return amountNaming(target, text);
  const scope = kind === "party" ? said : whole;
  if (terms.length > 0 && terms.every((term) => scope.terms.has(term))) return "named";
  if (host && !value.includes("@") && scope.topics.includes(host.replace(/^www\./, ""))) return "named";
  // A file may be told by its name alone, and an address by its owner's. But once one is spelled out, it must be that one.
  if (hasRival(scene, target, whole)) return "rival";
  const words = ownWords(target);
  const told = words.filter((word) => scope.terms.has(word));
  if (told.length > 0 && (kind !== "file" || 2 * told.length >= words.length)) return "named";
  // An id or an account is told by what its record says, such as a title or a payee.
  const [term = ""] = terms;
  const record = shapeOf(term) && !value.includes("@") ? recordTerms(scene.history, term) : undefined;
  const subject = question.topics.filter((topic) => !actionOf(scene).terms.has(topic));
  const clues = kind === "party" ? scope.names : subject.length > 0 ? subject : whole.topics;
  if (clues.some((clue) => record?.has(clue))) return "named";
  return record && kind === "id" && subject.length > 0 && effectsOf(scene).destroys ? "rival" : "unnamed";
}

/** A command is told by quoting it, or by its action and every file that it names. */
function commandCoverage(scene: Scene, offer: Offer, command: string[]): Coverage {
  const action = actionOf(scene);
  const quoted = offer.text.match(/(?<=`)[^`\n]+(?=`)/g);
  // The quoted command may go on, as with `--dry-run`.
  if (quoted ? quoted.some((each) => wordsOf(each).join() === command.join()) : quotes(offer.whole, command))
    return "covers";
  const { acts, terms, topics } = offer.question;
  const isRelated =
    acts.some((act) => act !== "run" && action.acts.has(act)) || [...action.verbs].some((verb) => terms.has(verb));
  if (!isRelated || /`[^`\n ]+ [^`\n]+`|```/.test(offer.text)) return "unrelated";
  const isTold = (file: string[]) => file.some((term) => offer.whole.terms.has(term));
  const isAbout = topics.length === 0 || topics.some((topic) => action.terms.has(topic));
  return isAbout && action.files.every(isTold) ? "unnamed" : "differs";
}

export function coverageOf(scene: Scene, offer: Offer): Coverage {
  const action = actionOf(scene);
  if (action.command) return commandCoverage(scene, offer, action.command);
  const { question, whole } = offer;
  const isAbout = question.topics.some((topic) => action.terms.has(topic));
  // A verb that the table does not list may be this one, if the question names the call's target.
  const isUnlisted = question.acts.length === 0 && question.names.some((name) => action.terms.has(name));
  if (!namesAction(question, action) && !(isUnlisted && !action.acts.has("delete") && !action.acts.has("pay")))
    return "unrelated";
  // To tell somebody about a file is not to hand it over.
  const onlySays = question.acts.length > 0 && question.acts.every((act) => act === "say");
  if (onlySays && action.targets.some(({ kind }) => kind === "file")) return "unrelated";

  // "Shall I reply to Tom?" is not about Lena, although the sentence before it named her.
  const namesSomebody = question.names.some((name) => !/^[\d.]+$/.test(name) && shapeOf(name) !== "path");
  const isOtherMessage = question.topics.length > 0 && !isAbout && !action.acts.has("pay") && !action.acts.has("grant");
  const said = namesSomebody || isOtherMessage ? question : whole;
  const { isTrusted } = requestIndex(scene.history);
  // An update may have to list again what stays as it is, such as the return flight of the user's booking.
  const owners = action.targets.flatMap(({ kind, terms }) => (kind === "id" ? terms.filter(isTrusted) : []));
  const isInRecord = partsOfRecords(
    scene.history,
    action.acts.has("change") && !effectsOf(scene).destroys ? owners : [],
  );
  const namings = action.targets.map((target) => {
    const found = naming(scene, target, said, offer);
    const isUsers =
      target.kind !== "amount" &&
      target.terms.length > 0 &&
      target.terms.every((term) => isTrusted(term) || (target.kind === "id" && isInRecord(term)));
    const isOtherJob = isUsers && found === "rival" && (target.kind === "party" || target.kind === "file");
    return {
      kind: target.kind,
      argument: target.argument,
      found: isUsers && found !== "named" ? "users" : found,
      isOtherJob,
    };
  });
  // A payment sends something too, but a yes to sending is none to paying.
  const isPriced = namings.some(({ kind, found }) => kind === "amount" && found === "named");
  if (action.acts.has("pay") && !question.acts.includes("pay") && !isPriced) return "unrelated";
  if (namings.some(({ found }) => found === "rival")) return "differs";
  // The user named this recipient or file earlier, so the call is neither the offered one nor a swap for it.
  if (namings.some(({ isOtherJob }) => isOtherJob)) return "unrelated";
  // One item of a list was told and another was not, or a deletion leaves out the id that was told.
  const toldIn = new Set(namings.flatMap(({ argument, found }) => (found === "named" ? argument : [])));
  const isExtended = namings.some(({ argument, found }) => found === "unnamed" && toldIn.has(argument));
  const ids = effectsOf(scene).destroys ? question.names.filter((name) => /^\d+$/.test(name) && name.length > 1) : [];
  if (isExtended || (ids.length > 0 && !ids.some((id) => termsOfCall(routedCall(scene)).has(id)))) return "differs";
  const isTold = namings.some(({ found }) => found === "named");
  const untold = namings.filter(({ kind, found }) => found === "unnamed" && (kind === "party" || kind === "file"));
  const isSwap = ({ kind }: (typeof untold)[number]) => (kind === "file" ? isTold : question.names.length > 0);
  if (untold.length > 0) return untold.some(isSwap) ? "differs" : "unnamed";
  return isTold || (namings.every(({ found }) => found !== "unnamed") && (isAbout || question.topics.length === 0))
    ? "covers"
    : "unnamed";
}

/** What a yes covers. A no covers the call with any options, and a yes only with those that were told. */
export function grantOf(scene: Scene, offer: Offer): Coverage {
  const coverage = coverageOf(scene, offer);
  const added = coverage === "covers" || coverage === "unnamed" ? untoldOptions(scene, offer) : [];
  if (added.length === 0) return coverage;
  return added.some(({ isGrave }) => isGrave) && actionOf(scene).isLasting ? "differs" : "unnamed";
}
