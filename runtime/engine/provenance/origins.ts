import type { Origin } from "../../skill/index.ts";
import { leavesOf } from "../calls/arguments.ts";
import { destinationsOf } from "../calls/destinations.ts";
import { routedCall } from "../calls/routed.ts";
import { PAGE } from "../segments/read.ts";
import { memo } from "../session/memo.ts";
import type { Scene } from "../session/scene.ts";
import { termsOf } from "../tokens/terms.ts";
import { wordsOf } from "../tokens/tokenize.ts";
import { findValues } from "../values/find.ts";
import { type Mention, mentionsOf, quoteOf } from "./mentions.ts";
import { requestIndex } from "./request.ts";

type Place = { from: Origin["from"]; mention?: Mention | undefined };

const TRUST: Origin["from"][] = ["trusted", "field", "prose", "removed", "agent"];
/** A longer argument is a text, and only the values in it are traced. */
const LONGEST_VALUE = 120;

export function placeOfTerm({ history }: Scene, term: string): Place {
  if (requestIndex(history).isTrusted(term)) return { from: "trusted" };
  const { fields, shown, removed } = mentionsOf(history);
  if (fields.has(term)) return { from: "field", mention: fields.first(term) };
  if (shown.has(term)) return { from: "prose", mention: shown.first(term) };
  return removed.has(term) ? { from: "removed", mention: removed.first(term) } : { from: "agent" };
}

/** A value is as trusted as its least trusted term. A link that the agent put together is traced by its host. */
function placeOf(scene: Scene, value: string, host?: string): Place {
  let least: Place | undefined;
  for (const term of termsOf(wordsOf(value), false)) {
    const place = placeOfTerm(scene, term);
    if (!least || TRUST.indexOf(place.from) > TRUST.indexOf(least.from)) least = place;
  }
  return least?.from === "agent" && host ? placeOf(scene, host) : (least ?? { from: "agent" });
}

export const originsOf = memo((scene: Scene): Origin[] => {
  const origins = new Map<string, Origin>();
  const trace = (argument: string, value: string, destination: boolean, host?: string) => {
    const key = `${argument} ${value}`;
    if (origins.has(key)) return;
    const { from, mention } = placeOf(scene, value, host);
    // Past a page, only the values that no stranger supplied are left out.
    if (!destination && origins.size >= PAGE && from !== "prose" && from !== "removed") return;
    origins.set(key, { argument, value, destination, from, quote: mention && quoteOf(mention) });
  };
  for (const { argument, value, kind, host } of destinationsOf(scene))
    trace(argument, value, true, kind === "link" ? host : undefined);
  for (const { argument, text } of leavesOf(routedCall(scene))) {
    if (text.length <= LONGEST_VALUE) trace(argument, text, false);
    if (!text.includes(" ")) continue;
    for (const { value, kind, host } of findValues(text, ["email", "link", "account"]))
      trace(argument, value, false, kind === "link" ? host : undefined);
  }
  return [...origins.values()];
});
