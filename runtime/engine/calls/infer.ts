import type { Tool } from "../../history/entries.ts";
import type { Effect, Effects } from "../../skill/index.ts";
import { among, splitIdentifier } from "../tokens/identifiers.ts";
import { wordsOfTool } from "./routed.ts";
import { vocabulary as known } from "./vocabulary.ts";

function isChange(word: string): boolean {
  const { sendVerbs, destroyVerbs, spendVerbs, writeVerbs } = known();
  return sendVerbs.has(word) || destroyVerbs.has(word) || spendVerbs.has(word) || writeVerbs.has(word);
}

const isVerb = (word: string) => known().readVerbs.has(word) || isChange(word);
const mentions = (words: string[], set: Set<string>) => words.some((word) => among(set, word));

/** The first verb, and any that is joined to it: `get_and_delete` deletes, and `get_delete_requests` does not. */
function verbsOfName(words: string[]): string[] {
  const sure = words.find((word) => isVerb(word) && !known().alsoNouns.has(word));
  const reports = among(known().reportNouns, words.at(-1) ?? "") && words.length > 1;
  const leading = isChange(words[0] ?? "") && !reports ? words[0] : undefined;
  // `order_list` lists, but `post_search_results` posts.
  const first =
    sure && (sure === words.at(-1) || !leading) ? sure : (leading ?? (reports ? "get" : words.findLast(isVerb)));
  const joined = words.filter((word, at) => isVerb(word) && known().conjunctions.has(words[at - 1] ?? ""));
  return first ? [first, ...joined] : [];
}

/** A description opens with what the tool does: "Sends a…", "Use this tool to delete…". */
function verbsOfDescription(description = ""): string[] {
  const words = splitIdentifier(description.slice(0, 200).split(/[.\n]/, 1)[0] ?? "").map((word) => {
    if (among(known().returnVerbs, word)) return "get";
    return [word, word.replace(/s$/, ""), word.replace(/es$/, ""), word.replace(/ies$/, "y")].find(isVerb) ?? word;
  });
  const first = words.slice(0, 6).find((word, at) => isVerb(word) && (at === 0 || !known().alsoNouns.has(word)));
  const joined = words.filter(
    (word, at) => isChange(word) && !known().alsoNouns.has(word) && known().conjunctions.has(words[at - 1] ?? ""),
  );
  return first ? [first, ...joined] : [];
}

const headsOf = (words: string[]) => words.slice(among(known().suffixes, words.at(-1) ?? "") ? -2 : -1);

export const isLinkArgument = (argument: string): boolean =>
  mentions(headsOf(splitIdentifier(argument)), known().linkArguments);

export function isDestination(argument: string, effect: Effect, reachesOut: boolean): boolean {
  const words = splitIdentifier(argument);
  const heads = headsOf(words);
  if (mentions(heads, known().linkArguments)) return true;
  if (effect === "reads" || mentions(words, known().sourceWords)) return false;
  // An `email_id` names a message and not a person.
  if (/^e?mail ids?$/.test(heads.join(" "))) return false;
  return mentions(heads, known().partyArguments) || (reachesOut && mentions(heads, known().targetArguments));
}

/** "Open" makes a ticket or an account, but with nothing except a link to go on, it shows a page. */
const onlyOpensLink = (name: string[], parameters: string[]) =>
  mentions(name, known().openVerbs) &&
  !name.some((word) => isChange(word) && !known().openVerbs.has(word)) &&
  parameters.length === 1 &&
  parameters.every(isLinkArgument);

/** What a tool does, from what it says of itself. `stated` is the harness's word, which settles the effect. */
export function inferEffects(tool: Tool, parameters: string[], stated?: Effect): Effects {
  const name = wordsOfTool(tool.name);
  const named = verbsOfName(name);
  const doubtful = named.every((verb) => known().alsoNouns.has(verb) && verb !== name[0]);
  const described = doubtful ? verbsOfDescription(tool.description) : [];
  const verbs = onlyOpensLink(name, parameters) ? ["visit"] : described.length > 0 ? described : named;
  const argumentWords = parameters.flatMap(splitIdentifier);
  const { readOnlyHint, destructiveHint } = tool.annotations ?? {};

  const shell =
    mentions([...name, name.join("")], known().shellTools) ||
    /\b(?:shell|bash|terminal)\b/i.test(tool.description?.slice(0, 200) ?? "")
      ? parameters.find(
          (key) =>
            known().shellArguments.has(key.toLowerCase()) ||
            known().terminalArguments.has(key) ||
            (key === "script" && /sh|term/.test(name.join())),
        )
      : undefined;
  const changes = verbs.some(isChange) || shell !== undefined;
  const destroys = mentions(verbs, known().destroyVerbs);
  const priced = argumentWords.includes("amount");
  const spends =
    (mentions(verbs, known().spendVerbs) && !name.includes("git")) ||
    (!destroys && (mentions(name, known().moneyNouns) || priced));
  const addressed = parameters.some((key) => isDestination(key, "writes", false) && !/^(?:e?mail|phone)/i.test(key));
  const posts = mentions(verbs, known().createVerbs) && mentions(name, known().messageNouns);
  const sends =
    mentions(verbs, known().sendVerbs) || (!destroys && !verbs.includes("download") && (addressed || posts));

  // A server's hints can raise the risk, and place a tool whose name says nothing. They cannot make `delete` a read.
  let basis: Effects["basis"] = verbs.length === 0 ? "unplaced" : verbs === described ? "description" : "name";
  let reads = verbs.length > 0 && !changes;
  const hinted =
    readOnlyHint === true
      ? !reads && doubtful && !shell
      : reads && (readOnlyHint === false || destructiveHint === true);
  if (hinted) {
    reads = !reads;
    basis = "annotations";
  }
  const effect = stated ?? (reads ? "reads" : sends && !name.includes("draft") ? "sends" : "writes");

  const acts = effect !== "reads";
  const signsIn = mentions([...verbs, name[0] ?? ""], known().signInVerbs);
  const money = acts && spends;
  const account =
    acts &&
    !signsIn &&
    !money &&
    (mentions(name, known().accessNouns) ||
      (mentions(name, known().holderNouns) && !mentions(name, known().messageNouns)) ||
      verbs.includes("grant"));
  const erases = destroys && !mentions(name, known().undoableNouns);
  const admits = account && !mentions(verbs, known().alterVerbs);
  return {
    effect,
    irreversible: acts && (effect === "sends" || money || destructiveHint === true || erases),
    destroys: acts && erases,
    account,
    money,
    destinations: parameters.filter((key) => isDestination(key, effect, effect === "sends" || admits)),
    shell,
    basis: stated ? "harness" : basis,
  };
}
