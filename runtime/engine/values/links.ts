import { isLinkEnding } from "./endings.ts";
import { eachMatch, type Scanner, valueAt } from "./scan.ts";

/** Takes in look-alike alphabets, and leaves out the scripts that put no space before an address. */
const LETTER = "a-z0-9\\u00c0-\\u052f";
const LABELS = `(?:[${LETTER}-]{1,63}\\.){0,8}[${LETTER}-]{1,63}`;
const REST = "[^\\s<>\"'`\\\\\\u3000-\\u303f\\uff00-\\uffef]*";

const EMAIL = new RegExp(
  `@(?<=([${LETTER}_][${LETTER}_.+%-]{0,63})@)(${LABELS}\\.[a-z\\u00c0-\\u052f][${LETTER}-]{1,23})`,
  "gi",
);
const WITH_SCHEME = /:\/\/(?<=([a-z][a-z0-9]{1,15}):\/\/)/;
const ENDING = /\.([a-z]{2,12})(?![\w@(-]|\.\w)/;
const LINK_MARK = new RegExp(`${WITH_SCHEME.source}|${ENDING.source}`, "gi");
const HOST_BEFORE = new RegExp(`(?<=(?<![${LETTER}_@/\\\\.-])(${LABELS}))`, "iy");
const AFTER_SCHEME = new RegExp(REST, "y");
const AFTER_HOST = new RegExp(`(?::\\d{2,5})?(?:[/?#]${REST})?`, "y");

/** The host that a client would contact, whatever stands before an `@`. */
export function hostOf(link: string): string | undefined {
  const address = /^[a-z][a-z0-9+.-]{0,30}:\/\//i.test(link) ? link : `http://${link.replace(/^\/\//, "")}`;
  return URL.parse(address)?.hostname.toLowerCase().replace(/\.$/, "") || undefined;
}

/** Without the punctuation of the sentence, or of the Markdown, around it. */
function trimmed(link: string): string {
  let end = 0;
  for (let depth = 0; end < link.length; end++) {
    const character = link[end];
    if (character === "(" || character === "[" || character === "{") depth++;
    else if ((character === ")" || character === "]" || character === "}") && depth-- === 0) break;
  }
  while (end > 0 && ".,;:!?*".includes(link.charAt(end - 1))) end--;
  return link.slice(0, end);
}

function at(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}

export const scanEmails: Scanner = (text, found) => {
  if (!text.includes("@")) return;
  eachMatch(EMAIL, text, ({ 0: domain, 1: local = "", 2: host = "", index }) => {
    found.push({ ...valueAt("email", "email", local + domain, index - local.length), host: host.toLowerCase() });
  });
};

export const scanLinks: Scanner = (text, found) => {
  eachMatch(LINK_MARK, text, ({ 0: mark, 1: scheme, 2: ending = "", index }) => {
    const after = index + mark.length;
    const head = scheme ?? at(HOST_BEFORE, text, index)?.[1];
    if (!head) return;
    const isPlain = scheme || isLinkEnding(head, ending) || /^(?:com|net|org)$/i.test(ending);
    if (!(isPlain || text[after] === "/" || /^www\./i.test(head))) return;
    const rest = restOf(scheme ? AFTER_SCHEME : AFTER_HOST, text, after);
    if (scheme && !rest) return;
    const link = valueAt("link", scheme ? "url" : "domain", head + mark + rest, index - head.length);
    link.host = hostOf(link.value);
    found.push(link);
    LINK_MARK.lastIndex = link.end;
  });
};

/** Looks at a short stretch first: a run of links with only brackets between them would else be read once for each. */
function restOf(pattern: RegExp, text: string, index: number): string {
  for (let reach = 256; ; reach *= 4) {
    const run = at(pattern, text.slice(index, index + reach), 0)?.[0] ?? "";
    const rest = trimmed(run);
    if (run.length < reach || /^[.,;:!?*]*[)\]}]/.test(run.slice(rest.length))) return rest;
  }
}
