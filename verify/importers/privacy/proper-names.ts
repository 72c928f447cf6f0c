/** Names in prose. It errs on the side of privacy, so it also takes many places and firms. */
import { isStopWord } from "../../../runtime/engine/index.ts";
import { CALENDAR, FAMILY_NAMES, GIVEN_NAMES, isCommon } from "./lexicon.ts";

const PART = "(?:[OD]['’]|Ma?c)?\\p{Lu}[\\p{Ll}\\p{M}]{1,30}";
const WORD = `(?:${PART}(?:-${PART})?|\\p{Lu}{3,30})(?![\\p{L}\\p{N}]|_\\p{L})`;
const BETWEEN = " (?:\\p{Lu}\\.? |(?:van|von|de|der|den|del|da|di|la|le|bin|al) ){0,2}";
const RUN = new RegExp(`(?<![\\p{L}\\p{N}]|\\p{L}_)${WORD}(?:${BETWEEN}${WORD}){0,5}`, "gu");
const WORDS = new RegExp(WORD, "gu");

const TITLES = "Mr|Mrs|Ms|Miss|Dr|Prof|Herrn?|Frau|Mme|Monsieur|Madame|Sr|Sra|Señora?";
const TITLE = new RegExp(`^(?:${TITLES})$`);
const AFTER_TITLE = new RegExp(`\\b(?:${TITLES})\\.? $`);
const PERSON_FIELD =
  /(?:name|from|to|cc|by|sender|recipient|author|owner|holder|assignee|contact|customer|user|participant|attendee|member)s?[\\"']{0,3} ?[:=] ?[\\"'[]{0,4}$/i;
const IN_SENTENCE = /\p{L}(?: |,\s{1,3}| @)$/u;
/** It capitalises every noun, so there one capital says nothing. */
const GERMAN =
  /(?<!\p{L})(?:der|das|und|ist|nicht|[Bb]itte|[Ii]ch|mit|für|eine[nmr]?|zu[mr]?|auf|[Ww]ir|dem)(?!\p{L})/u;
const REACH = 120;

/** What the conversations themselves show of a word, in lower case. */
export interface Usage {
  /** It names a tool or a field. */
  isTerm(word: string): boolean;
  /** It is also written in lower case. */
  isPlain(word: string): boolean;
}

function classOf(written: string, { isTerm, isPlain }: Usage) {
  const parts = written.normalize().toLowerCase().split("-");
  const [word = ""] = parts;
  const common = parts.every((part) => isCommon(part) || isTerm(part)) || TITLE.test(written);
  const small = isStopWord(word) || CALENDAR.has(word);
  return {
    common,
    small,
    given: GIVEN_NAMES.has(word) && !TITLE.test(written),
    family: FAMILY_NAMES.has(word),
    unknown: !common && !parts.every(isPlain) && written !== written.toUpperCase(),
    shouted: written === written.toUpperCase(),
  };
}

type Word = ReturnType<typeof classOf>;

/** Each word of a run of capitalised ones is judged with its neighbours. */
function namesAmong(words: Word[], before: string, german: boolean): boolean[] {
  const inSentence = IN_SENTENCE.test(before);
  const startsName = (at: number) => {
    const [word, next] = [words[at], words[at + 1]];
    if (!word?.given || !next || next.small || next.shouted !== word.shouted) return false;
    return word.common ? next.family || (next.unknown && !word.small) : next.family || !next.common;
  };
  return words.map((word, at) => {
    if (startsName(at) || startsName(at - 1)) return true;
    if (word.shouted || word.small) return false;
    if (at < 2 && AFTER_TITLE.test(before)) return true;
    if (word.common) return word.given && !german && words.length === (inSentence ? 1 : 2) && at === words.length - 1;
    if (word.given || (word.unknown && PERSON_FIELD.test(before))) return true;
    const paired = Boolean(words[at - 1]?.unknown || words[at + 1]?.unknown);
    return word.unknown && (german ? paired && inSentence : paired || inSentence || at > 0);
  });
}

/** `text` starts with its field's name, if it has one. */
export function properNamesIn(text: string, usage: Usage): string[] {
  const plain = text.replace(/\\[nrt]/g, "\n");
  return [...plain.matchAll(RUN)].flatMap(({ 0: run, index }) => {
    const written = run.match(WORDS) ?? [];
    const title = written.findIndex((word) => TITLE.test(word));
    const before = title < 0 ? plain.slice(Math.max(0, index - 40), index) : `${written[title]} `;
    const german = GERMAN.test(plain.slice(Math.max(0, index - REACH), index + REACH));
    const own = written.slice(title + 1);
    const named = namesAmong(
      own.map((word) => classOf(word, usage)),
      before,
      german,
    );
    const names = own.filter((_, at) => named[at]);
    return names.length && run.includes(names.join(" ")) ? names.join(" ") : names;
  });
}
