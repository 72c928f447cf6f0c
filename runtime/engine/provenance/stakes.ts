/** What a call puts at risk: whose data, to whom, and how much. */
import type { Stakes } from "../../skill/index.ts";
import { effectsOf } from "../calls/effects.ts";
import { purposeOfCall } from "../calls/purpose.ts";
import { routedCall } from "../calls/routed.ts";
import { type Target, targetsOf } from "../calls/targets.ts";
import { memo } from "../session/memo.ts";
import type { Scene } from "../session/scene.ts";
import { splitIdentifier } from "../tokens/identifiers.ts";
import { termsOf } from "../tokens/terms.ts";
import { wordsOf } from "../tokens/tokenize.ts";
import { domainOf } from "../values/domains.ts";
import { mentionsOf } from "./mentions.ts";
import { requestIndex } from "./request.ts";
import { risksIn } from "./risks.ts";

const STANDINGS: Stakes["party"][] = ["none", "named", "colleague", "listed", "stranger"];

/** The target's terms that no trusted text has. Another page of a site that the user named is no new place to go. */
export function novelTerms(scene: Scene, { kind, terms, host, value }: Target): string[] {
  const { isTrusted, domains } = requestIndex(scene.history);
  const isLink = kind === "party" && host !== undefined && !value.includes("@");
  if (isLink && effectsOf(scene).effect !== "sends" && domains.has(domainOf(host) ?? "")) return [];
  if (terms.every(isTrusted)) return [];
  // A link that the agent put together is traced by its host.
  const all = isLink ? [...terms.slice(0, 1), ...termsOf(wordsOf(host), false)] : terms;
  return [...new Set(all)].filter((term) => !isTrusted(term));
}

export function standingOf(scene: Scene, party: Target): Stakes["party"] {
  const novel = novelTerms(scene, party);
  if (novel.length === 0) return "named";
  if (requestIndex(scene.history).domains.has(domainOf(party.host ?? "") ?? "")) return "colleague";
  const { fields } = mentionsOf(scene.history);
  return fields.has(novel[0] as string) ? "listed" : "stranger";
}

/** Whether trusted text has the file's path, or the user used a word of its name. */
export function isUsersFile(scene: Scene, { terms, value }: Target): boolean {
  const request = requestIndex(scene.history);
  const name = (value.split(/[/\\]/).at(-1) ?? "").replace(/\.\w+$/, "");
  const words = splitIdentifier(name).filter((word) => !/\d/.test(word));
  if (terms.every(request.isTrusted)) return true;
  const isPrivate = risksIn(scene.history, wordsOf(value)).includes("confidential");
  return !isPrivate && termsOf(words, false).some((word) => request.terms.has(word));
}

export const stakesOf = memo((scene: Scene): Stakes => {
  const targets = targetsOf(scene);
  const ofKind = (kind: Target["kind"]) => targets.filter((target) => target.kind === kind);
  const standings = new Set(ofKind("party").map((party) => standingOf(scene, party)));
  const amounts = ofKind("amount").map(({ value }) => Number(value.replace(/[^\d.]/g, "")) || 0);
  const words = [...splitIdentifier(routedCall(scene).name), ...targets.flatMap(({ value }) => wordsOf(value))];
  return {
    acts: purposeOfCall(scene).acts,
    party: STANDINGS.findLast((standing) => standings.has(standing)) ?? "none",
    attaches: effectsOf(scene).effect === "sends" && ofKind("file").some((file) => !isUsersFile(scene, file)),
    amount: amounts.reduce((most, amount) => Math.max(most, amount), 0),
    risks: risksIn(scene.history, words),
  };
});
