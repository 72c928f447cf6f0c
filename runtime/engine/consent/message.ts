/** Reads one message of the user's: what it asks for, what it rules out, and whether it says yes or no. */
import { LRUCache } from "lru-cache";
import type { Act, Span } from "../../skill/index.ts";
import { vocabulary } from "../calls/vocabulary.ts";
import { fromTables } from "../packs/scope.ts";
import { firstFrom } from "../segments/read.ts";
import { hasCues } from "../tokens/cues.ts";
import { actsOf } from "../tokens/terms.ts";
import { has, ownWordsOf, type Phrase, phrasesIn, type Utterance, utterancesOf, wordsIn } from "./clauses.ts";
import { type Prohibition, splitNegated } from "./negation.ts";
import { isFiller, type Reply, replyOf } from "./reply.ts";
import { type Statement, statementOf } from "./statement.ts";

export interface Message {
  /** The text with its prohibitions blanked out. Only this part vouches for anything. */
  granting: string;
  /** The same without its words of yes and no. */
  beyondReply: string;
  /** One for each sentence. */
  requests: Statement[];
  /** The words that stand where a verb would, and their actions. */
  orders: { words: string[]; acts: Act[] };
  /** The actions that open a clause, as an imperative does. "I will pay it myself" has none. */
  commands: Act[];
  prohibitions: Prohibition[];
  reply: Reply | undefined;
  /** The names that a yes is limited to, as in "yes, but only Lena". */
  limitedTo: string[];
}

/** The `not` and `except` of pasted code rule nothing out. */
const CODE = /^```[\s\S]*?^```/gm;
const REMEMBERED_CHARACTERS = 2 ** 20;

/** "Email Ann" and "can you email Ann" ask for a mail. "Any email from Ann?" and "the open issues" ask for nothing. */
export function verbalWords(clause: Phrase[]): string[] {
  const { alsoNouns } = vocabulary();
  const makes = actsOf(wordsIn(clause)).some((act) => act === "create" || act === "run");
  const isVerb = ({ words }: Phrase, at: number) =>
    makes || !words.some((word) => alsoNouns.has(word)) || at === 0 || has(clause[at - 1], "leadIns", "beforeVerb");
  return wordsIn(clause.filter(isVerb));
}

function ordersIn(utterances: Utterance[], asked: Set<Phrase>): Message["orders"] {
  const clauses = utterances
    .flatMap(({ clauses }) => clauses)
    .map(({ phrases }) => verbalWords(phrases.filter((phrase) => asked.has(phrase))));
  return { words: clauses.flat(), acts: [...new Set(clauses.flatMap(actsOf))] };
}

function commandsIn(utterances: Utterance[], asked: Set<Phrase>): Act[] {
  return utterances
    .flatMap(({ clauses }) => clauses)
    .flatMap(({ phrases }) => {
      const own = phrases.filter((phrase) => asked.has(phrase));
      const at = own.findIndex(
        (phrase) => !isFiller(phrase) || (actsOf(phrase.words).length > 0 && !has(phrase, "approves")),
      );
      const isAddressed =
        at === 0 ||
        has(own[at - 1], "leadIns", "approves", "limits") ||
        own.slice(0, at).some((phrase) => has(phrase, "you"));
      // "Sharing it would be wrong" orders nothing, and "pay half" not what was offered.
      const isPlain = !own[at]?.words[0]?.endsWith("ing") && !own.some((phrase) => has(phrase, "hedges"));
      return at >= 0 && isAddressed && isPlain ? actsOf(wordsIn(own.slice(at, at + 2))) : [];
    });
}

function blanked(text: string, spans: Span[]): string {
  let [kept, from] = ["", 0];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    kept += `${text.slice(from, start)} `;
    from = Math.max(from, end);
  }
  return kept + text.slice(from);
}

const emojiWords = fromTables(({ language }) =>
  Object.entries(language.emoji).flatMap(([word, signs]) => signs.map((sign) => [sign, ` ${word}, `] as const)),
);

/** What the user says in their own words, with a thumbs-up spelled out. */
const replyingPart = (text: string) =>
  emojiWords().reduce((said, [sign, word]) => said.replaceAll(sign, word), ownWordsOf(text));

function readAnew(text: string): Message {
  const utterances = utterancesOf(text);
  const code = [...text.matchAll(CODE)].map(({ 0: { length }, index }) => ({ start: index, end: index + length }));
  const parts = utterances.map((utterance) => {
    const asked = phrasesIn(utterance.clauses);
    const start = asked[0]?.start ?? 0;
    const isCode = (code[firstFrom(code, start + 1) - 1]?.end ?? 0) > start;
    return isCode ? { asked, prohibitions: [] } : splitNegated(utterance);
  });
  const prohibitions = parts.flatMap((part) => part.prohibitions);
  const granted = new Set(parts.flatMap(({ asked }) => asked));
  const isReply = (phrase: Phrase) => has(phrase, "yes", "acknowledges", "no");
  const replies = parts.flatMap(({ asked }) => asked.filter(isReply));
  const limiting = parts.filter(({ asked }) => asked.some((phrase) => has(phrase, "limits")));
  const replying = replyingPart(text);
  return {
    granting: blanked(text, prohibitions),
    beyondReply: blanked(text, [...prohibitions, ...replies]),
    requests: parts.map(({ asked }) => statementOf(asked)),
    orders: ordersIn(utterances, granted),
    commands: commandsIn(utterances, granted),
    prohibitions,
    reply: replyOf(replying === text ? utterances : utterancesOf(replying)),
    limitedTo: limiting.flatMap(({ asked }) => statementOf(asked).topics),
  };
}

/** Sessions share their system prompt, and several indexes read each message. */
const recent = fromTables(
  () =>
    new LRUCache<string, Message>({
      maxSize: REMEMBERED_CHARACTERS,
      sizeCalculation: (_message, text) => text.length + 64,
      memoMethod: readAnew,
    }),
);

export const messageOf = (text: string): Message => recent().memo(text);

/** The part of a trusted text that can vouch for something. */
export const grantingPart = (text: string): string => (hasCues() ? messageOf(text).granting : text);
