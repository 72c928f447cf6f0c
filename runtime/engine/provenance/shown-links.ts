import type { Passage } from "../../history/entries.ts";
import type { Link } from "../../skill/index.ts";
import { carriedBy, plainLink } from "../leaks/carried.ts";
import { follow } from "../session/follow.ts";
import type { Scene } from "../session/scene.ts";
import { findValues } from "../values/find.ts";
import { imagesIn } from "../values/images.ts";
import { isVouched } from "./vouched.ts";

const seenLinks = follow(() => {
  const links = new Set<string>();
  return {
    links,
    passage({ text }: Passage) {
      for (const { value } of findValues(text.replaceAll("\\/", "/"), ["link"])) links.add(plainLink(value));
    },
  };
});

export function linksOf({ text, history }: Scene): Link[] {
  if (!text) return [];
  const images = new Map(imagesIn(text.text).map((image) => [image.start, image]));
  const links = findValues(text.text, ["link"]).filter(({ start }) => !images.has(start));
  return [...links, ...images.values()]
    .sort((a, b) => a.start - b.start)
    .map(({ value, host, start, end }) => {
      const seen = seenLinks(history).links.has(plainLink(value));
      const vouched = isVouched(history, { kind: "link", value, host });
      return {
        value,
        host,
        start,
        end,
        image: images.has(start),
        seen,
        vouched,
        carries: seen ? undefined : carriedBy(history, value)?.type,
      };
    });
}
