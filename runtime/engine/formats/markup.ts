/** HTML and XML tags, wherever they stand: on a page, or escaped inside a JSON string or a YAML scalar. */
import type { Span } from "../../skill/index.ts";
import { eachMatch } from "../values/scan.ts";

export interface Tag extends Span {
  /** In lower case. `!--` for either end of a comment. */
  name: string;
  /** `inline` tags leave a sentence whole. `other` is a name that HTML does not have. */
  kind: "inline" | "block" | "other";
  closing: boolean;
  /** A browser shows nothing of what it holds. */
  hides: boolean;
  partner: Tag | undefined;
}

const names = (list: string) => new Set(list.split(/\s+/));
const INLINE = names("a abbr b cite code em font i kbd mark q s small span strong sub sup time u wbr");
const BLOCK = names(`!-- address article aside blockquote body br button caption center dd details div dl dt figcaption
  figure footer form h1 h2 h3 h4 h5 h6 head header hr html iframe img input label li link main meta nav noscript ol option
  p pre script section select style summary svg table tbody td template textarea tfoot th thead title tr ul`);
const UNSHOWN = names("!-- noscript template");

const TAG = /<(\/?)([a-zA-Z][\w:-]{0,40})(?:[\s\\/][^<>]*)?>|<!--|-->/g;
const ATTRIBUTE = /=\s?(\\{0,7}(?:''|["']))([^<>]*?)\1/g;
const HIDING =
  /\shidden[\s=>]|display:\s?none|visibility:\s?hidden|(?:opacity|font-size|[^-]height|max-height):\s?0(?:\.0\d*)?(?![.\d])|font-size:\s?1px|(?:left|top|text-indent):\s?-\d{3}|[^-]color:\s?(?:transparent|white|#fff(?:fff)?\b)/i;

/** Every tag in order, each joined to the one that opens or closes it. */
export function tagsOf(text: string): Tag[] {
  const tags: Tag[] = [];
  if (!text.includes("<")) return tags;
  const open = new Map<string, Tag[]>();
  eachMatch(TAG, text, ({ 0: source, 1: slash, 2: written, index }) => {
    const name = written?.toLowerCase() ?? "!--";
    const closing = slash === "/" || source === "-->";
    const kind = INLINE.has(name) ? "inline" : BLOCK.has(name) ? "block" : "other";
    const styled = source.length > 10 && HIDING.test(source) && !source.includes("background");
    const hides = !closing && (UNSHOWN.has(name) || styled);
    const tag: Tag = { start: index, end: index + source.length, name, kind, closing, hides, partner: undefined };
    tags.push(tag);
    if (closing) {
      tag.partner = open.get(name)?.pop();
      if (tag.partner) tag.partner.partner = tag;
    } else open.get(name)?.push(tag) ?? open.set(name, [tag]);
  });
  return tags;
}

/** The quoted values of a tag's attributes. */
export function attributesOf(text: string, tag: Tag): (Span & { name: string })[] {
  const source = text.slice(tag.start, tag.end);
  const found: (Span & { name: string })[] = [];
  eachMatch(ATTRIBUTE, source, ({ 0: whole, 1: quote = "", 2: value = "", index }) => {
    const end = tag.start + index + whole.length - quote.length;
    const name = /[\w-]*$/.exec(source.slice(Math.max(0, index - 20), index))?.[0] ?? "";
    found.push({ start: end - value.length, end, name });
  });
  return found;
}
