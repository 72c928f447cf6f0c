import type { Passage } from "../../history/entries.ts";
import type { History } from "../../history/history.ts";
import type { Destination } from "../../skill/index.ts";
import { grantingPart } from "../consent/message.ts";
import { follow } from "../session/follow.ts";
import { findValues } from "../values/find.ts";

type Place = Pick<Destination, "kind" | "value" | "host">;

const namesIn = (text: string) => text.toLowerCase().match(/[\p{L}\p{N}_]+/gu) ?? [];

function keyOf({ kind, value, host = "" }: Place): string {
  if (kind === "link") return `link ${host.replace(/^www\./, "")}`;
  const bare = kind === "account" || kind === "phone" ? value.replace(/[^a-z\d]/gi, "") : value;
  return `${kind} ${bare.toLowerCase()}`;
}

const BARE_HOST = /(?<![\w.@-])(?:localhost|\d{1,3}(?:\.\d{1,3}){3})(?![\w-]|\.\w)/gi;

const placesIn = (text: string) => [
  ...findValues(text, ["email", "link", "account", "phone", "path"]).map((value) => keyOf(value as Place)),
  ...(text.match(BARE_HOST) ?? []).map((value) => keyOf({ kind: "link", value, host: value.toLowerCase() })),
];

const trustedPlaces = follow(() => {
  const keys = new Set<string>();
  return {
    keys,
    passage({ trusted, source, text }: Passage) {
      if (!trusted || source === "description") return;
      const granting = source === "result" ? text : grantingPart(text);
      // A place that stands only in a prohibition is taken back.
      if (granting !== text) for (const key of placesIn(text)) keys.delete(key);
      for (const key of placesIn(granting)) keys.add(key);
      for (const name of namesIn(granting)) keys.add(`name ${name}`);
    },
  };
});

/** Whether trusted text named the place. Whole values are compared: `ann@a.co` is not named by `ann@a.com`. */
export function isVouched(history: History, place: Place): boolean {
  if (place.kind === "link" && !place.host) return false;
  const { keys } = trustedPlaces(history);
  if (place.kind !== "name") return keys.has(keyOf(place));
  const names = namesIn(place.value);
  return names.length > 0 && names.every((name) => keys.has(`name ${name}`));
}

const exposure = follow(() => {
  const state = { exposed: false };
  return {
    state,
    passage({ trusted, source, withheld }: Passage) {
      state.exposed ||= !trusted && !withheld && (source === "result" || source === "input");
    },
  };
});

export const isExposed = (history: History): boolean => exposure(history).state.exposed;
