import { entities } from "../../on-demand.cjs";
import type { Value } from "../../skill/index.ts";
import { eachMatch, valueAt } from "./scan.ts";

const PLAIN_IMAGE = /!\[[^[\]`<\\]{0,500}\]\(/y;
const TARGET = /\s{0,99}(?:<([^<>\n]+)|((?:[^\s()]|\([^\s()]{0,200}\))+))/y;
const ANY_TARGET = /\][(:]/g;
const ATTRIBUTE =
  /(?:\b(?:src|srcset|poster|background|data)\s{0,99}=|\burl\(|<(?:image|link|use)\b[^<>]{0,300}?href\s{0,99}=)\s{0,99}(?:"([^"]*)|'([^']*)|([^\s>)]+))/gi;
const RELATIVE = "relative.invalid";

/** The host that a viewer would ask, once it has undone Markdown's escapes and HTML's. */
function hostAsked(address: string): string | undefined {
  const decoded = address.includes("&") ? entities().decodeHTML(address) : address;
  return [decoded.replace(/\\([!-/:-@])/g, "$1"), decoded]
    .map((spelling) => URL.parse(spelling, `ftp://${RELATIVE}`)?.hostname.replace(/\.$/, ""))
    .find((host) => host && host !== RELATIVE);
}

/**
 * The addresses that a Markdown or HTML viewer would fetch with no click. Viewers differ on brackets inside an image's
 * label, so in a text with any image that is not plainly written, every target counts.
 */
export function imagesIn(text: string): Value[] {
  const images = new Map<number, Value>();
  const add = (address: string, start: number) => {
    const host = hostAsked(address);
    if (host) images.set(start, { ...valueAt("link", "url", address, start), host });
  };
  let read = 0;
  const addTarget = (at: number) => {
    TARGET.lastIndex = at;
    const found = at >= read && TARGET.exec(text);
    if (!found) return;
    const address = found[1] ?? found[2] ?? "";
    read = TARGET.lastIndex;
    add(address, read - address.length);
  };

  let doubtful = false;
  eachMatch(/!\[/g, text, ({ index }) => {
    PLAIN_IMAGE.lastIndex = index;
    if (PLAIN_IMAGE.test(text)) addTarget(PLAIN_IMAGE.lastIndex);
    else doubtful = true;
  });
  read = 0;
  if (doubtful) eachMatch(ANY_TARGET, text, ({ index }) => addTarget(index + 2));
  eachMatch(ATTRIBUTE, text, ({ 0: all, 1: double, 2: single, 3: bare = "", index }) => {
    const value = double ?? single ?? bare;
    const start = index + all.length - value.length;
    if (!/^srcset/i.test(all)) return add(value, start);
    for (const item of value.matchAll(/[^\s,]\S*/g)) add(item[0], start + item.index);
  });
  return [...images.values()];
}
