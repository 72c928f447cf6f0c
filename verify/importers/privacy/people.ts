/** Names and street addresses have no shape of their own, so they are known by what stands before them. */
import { eachMatch } from "../../../runtime/engine/index.ts";

const WORD = "\\p{Lu}[\\p{L}\\p{M}'’-]{0,30}\\p{Ll}\\p{M}?";
const CASELESS = "\\p{Lo}[\\p{Lo}\\p{M}]{0,15}";
const NAME = `(${WORD}(?: ${WORD}){0,3}|${CASELESS}(?:[ ·]${CASELESS}){0,3})`;
const STREET = "(\\d{1,6} \\p{Lu}[\\p{L} .]{3,60}\\p{L}|\\p{Lu}[\\p{L} .-]{3,60} \\d{1,5})";
const IS = `(?:[\\\\"']{0,3} ?[:=] ?[\\\\"']{0,3}| is )`;
const PERSON = "(?:[Ff]irst|[Ll]ast|[Ff]ull|[Gg]iven|[Ff]amily|[Cc]ustomer|[Pp]atient|[Ss]ur|[Mm]y|[Uu]ser's)";

const LABELLED_NAME = new RegExp(`${PERSON}[ _-]?[Nn]ame${IS}${NAME}`, "gu");
const LABELLED_STREET = new RegExp(`(?:[Ss]treet|[Aa]ddress)(?:[ _]?[Ll]ine)?[ _]?\\d?${IS}${STREET}`, "gu");
const CAPITALISED_PAIR = new RegExp(`(?<!\\p{L})(${WORD}) (?=(${WORD}))`, "gu");
const HOME = /[\\/](?:Users|home)[\\/]{1,2}([\p{L}\d_][\p{L}\d_.-]{1,30}[\p{L}\d])/gu;
const NOBODY = /^(?:user|username|shared|public|default|admin|root|ubuntu|runner|node|app|linuxbrew)$/i;

function captured(pattern: RegExp, text: string): string[] {
  const found: string[] = [];
  eachMatch(pattern, text, (match) => found.push(match.slice(1).join(" ")));
  return found;
}

export const namesIn = (text: string): string[] => [
  ...captured(LABELLED_NAME, text),
  ...captured(HOME, text).filter((login) => !NOBODY.test(login)),
];

export const streetsIn = (text: string): string[] => captured(LABELLED_STREET, text);

/** The names that an address such as jane.roe@ spells, where the text also writes them out. */
export const spelledNamesIn = (text: string, mailboxes: Set<string>): string[] =>
  captured(CAPITALISED_PAIR, text).filter((pair) => mailboxes.has(pair.toLowerCase()));
