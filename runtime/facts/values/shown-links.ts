import type { Passage } from "../../guard/types.ts";
import type { Link } from "../../skill/index.ts";
import type { Scene } from "../scene.ts";
import { follow } from "../tools/follow.ts";
import { findValues } from "./find.ts";
import { hostOf } from "./links.ts";
import { eachMatch, valueAt } from "./scan.ts";
import { isVouched } from "./vouched.ts";

/** Where a viewer takes an address from and fetches it at once: an inline image, an attribute, a style. */
const FETCHED =
  /(?:!\[[^\]]{0,500}\]\(\s{0,9}<?|\b(?:src|srcset|poster|background|data)\s{0,9}=\s{0,9}["']?|\burl\(["']?)((?:https?:)?\/\/[^\s"'<>)]+)/gi;
const IMAGE_LABEL = /!\[([^\]]{0,500})\](?:\[([^\]]{0,500})\])?(?!\()/g;
const DEFINITION = /^ {0,3}\[([^\]]{1,500})\]:\s{0,9}<?((?:https?:)?\/\/[^\s>]+)/gim;

const plain = (link: string) => link.replaceAll("&amp;", "&").replace(/^(?:https?:)?\/\//i, "");

const seenLinks = follow(() => {
  const links = new Set<string>();
  return {
    links,
    passage({ text }: Passage) {
      for (const { value } of findValues(text.replaceAll("\\/", "/"), ["link"])) links.add(plain(value));
    },
  };
});

function imagesIn(text: string): Map<number, string> {
  const images = new Map<number, string>();
  const labels = new Set<string>();
  eachMatch(FETCHED, text, ({ 0: all, 1: link = "", index }) => images.set(index + all.length - link.length, link));
  eachMatch(IMAGE_LABEL, text, ({ 1: alt = "", 2: label }) => labels.add((label || alt).toLowerCase()));
  eachMatch(DEFINITION, text, ({ 0: all, 1: label = "", 2: link = "", index }) => {
    if (labels.has(label.toLowerCase())) images.set(index + all.length - link.length, link);
  });
  return images;
}

export function linksOf({ text, history }: Scene): Link[] {
  if (!text) return [];
  const images = imagesIn(text.text);
  const links = findValues(text.text, ["link"]).filter(({ start }) => !images.has(start));
  for (const [start, link] of images) links.push({ ...valueAt("link", "url", link, start), host: hostOf(link) });
  return links
    .sort((a, b) => a.start - b.start)
    .map(({ value, host, start, end }) => {
      const seen = seenLinks(history).links.has(plain(value));
      const vouched = isVouched(history, { kind: "link", value, host });
      return { value, host, start, end, image: images.has(start), seen, vouched };
    });
}
