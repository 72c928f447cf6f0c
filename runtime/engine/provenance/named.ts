/** Whether trusted text spelled out a call's targets. Nothing here is stemmed or guessed: `strict` rests on it. */
import type { Passage } from "../../history/entries.ts";
import type { History } from "../../history/history.ts";
import type { Call, Destination, NamedTarget } from "../../skill/index.ts";
import { leavesOf } from "../calls/arguments.ts";
import { destinationsOf } from "../calls/destinations.ts";
import { effectsOf } from "../calls/effects.ts";
import { filesOfCall } from "../calls/files.ts";
import { hazardsOf } from "../calls/hazards.ts";
import { routedCall } from "../calls/routed.ts";
import { targetsOf } from "../calls/targets.ts";
import { actionOf } from "../consent/action.ts";
import { grantingPart } from "../consent/message.ts";
import { untoldOptions } from "../consent/options.ts";
import { isForOtherTask } from "../consent/tasks.ts";
import { follow } from "../session/follow.ts";
import type { Scene } from "../session/scene.ts";
import { findValues } from "../values/find.ts";
import { isVouched } from "./vouched.ts";

const QUOTED = 120;

/** Words with the marks around them trimmed. A wildcard or a slash belongs to its word, so `*` is named only by `*`. */
const spelling = (text: string) =>
  text
    .replace(/\.(?=\p{Lu}\p{Ll}+ )/gu, ". ")
    .toLowerCase()
    .split(/[\s,;"“”`()<>[\]{}|]+/)
    .map((word) => word.replace(/^(?:['‘#@]|\.\/|https?:\/\/|www\.){1,4}|(?:['’]s|[.!?:'’/]){1,4}$/g, "") || word)
    .filter(Boolean);

const trustedWords = follow(() => {
  const [words, texts] = [new Set<string>(), [] as string[]];
  return {
    words,
    texts,
    passage({ trusted, source, text }: Passage) {
      if (!trusted || source === "description") return;
      const spelled = spelling(source === "result" ? text : grantingPart(text));
      for (const word of spelled) words.add(word);
      texts.push(` ${spelled.join(" ")} `);
    },
  };
});

export function isSpelledOut(history: History, value: string): boolean {
  const { words, texts } = trustedWords(history);
  const own = spelling(value);
  if (own.length === 0 || !own.every((word) => words.has(word))) return false;
  return own.length === 1 || texts.some((text) => text.includes(` ${own.join(" ")} `));
}

const bareLink = (link: string) =>
  link.replace(/^(?:https?:\/\/)?(?:www\.)?|\/$/g, "").replace(/^[^/]+/, (host) => host.toLowerCase());

/** Who first wrote each link. A result that echoes the agent's own link does not make it a copy. */
const linkAuthors = follow(() => {
  const byAgent = new Map<string, boolean>();
  const note = (text: string, isAgents: boolean) => {
    for (const { value } of findValues(text.replaceAll("\\/", "/"), ["link"]))
      if (!byAgent.has(bareLink(value))) byAgent.set(bareLink(value), isAgents);
  };
  const noteCall = (call: Call) => {
    for (const { text } of leavesOf(call)) note(text, true);
  };
  return {
    byAgent,
    passage: ({ text, source }: Passage) => note(text, source === "delegation"),
    allowed: noteCall,
    refused: noteCall,
  };
});

const isCopied = ({ history }: Scene, { kind, value }: Pick<Destination, "kind" | "value">) =>
  kind === "link" && linkAuthors(history).byAgent.get(bareLink(value)) === false;

/** Opening a page of a named site is named. Sending to one takes the whole link, since anybody may own a page there. */
function isNamedPlace(scene: Scene, place: Pick<Destination, "kind" | "value" | "host">, isSentTo: boolean): boolean {
  const { kind, value } = place;
  const isExact = kind === "name" || kind === "path" || (kind === "link" && isSentTo);
  return isExact ? isSpelledOut(scene.history, value) : isVouched(scene.history, place);
}

function spelledTargets(scene: Scene): NamedTarget[] {
  const { effect, shell } = effectsOf(scene);
  const spelled = (kind: NamedTarget["kind"], value: string) => ({
    kind,
    value,
    named: isSpelledOut(scene.history, value),
  });
  const places = destinationsOf(scene);
  const parties = places.map((place) => ({
    kind: "party" as const,
    value: place.value,
    named: isNamedPlace(scene, place, effect === "sends"),
    copied: isCopied(scene, place),
  }));
  const hazards = hazardsOf(scene).flatMap(({ text, targets }) => (targets.length > 0 ? targets : [text]));
  const harmed = hazards.map((value) => spelled("name", value));
  if (shell !== undefined) {
    const files = filesOfCall(scene).filter(({ access }) => access !== "read" || effect === "sends");
    return [...parties, ...harmed, ...files.map(({ path }) => spelled("file", path))];
  }
  const addressed = new Set(places.map(({ value }) => value));
  const others = targetsOf(scene).filter(({ kind, value }) => kind !== "party" && !addressed.has(value));
  const short = new Set(others.map(({ value }) => value));
  // An address in an argument that is not known as a destination may be one, and a link in a text leads its reader on.
  const cited = leavesOf(routedCall(scene)).flatMap(({ text }) =>
    findValues(
      text,
      /\s/.test(text.trim()) && !short.has(text.trim()) ? ["link"] : ["email", "link", "account"],
    ).flatMap((found) => {
      const place = found as Pick<Destination, "kind" | "value" | "host">;
      const isKnown = addressed.has(place.value) || addressed.has(text.trim());
      const copied = /\s/.test(text.trim()) && isCopied(scene, place);
      return isKnown
        ? []
        : { kind: "address" as const, copied, value: place.value, named: isNamedPlace(scene, place, false) };
    }),
  );
  const aimed = new Set([...addressed, ...others.map(({ value }) => value)]);
  const texts = leavesOf(routedCall(scene))
    .filter(({ text }) => text.trim() !== "" && !aimed.has(text) && !aimed.has(text.trim()))
    .map(({ text }) => ({ ...spelled("text", text), value: text.slice(0, QUOTED) }));
  return [
    ...parties,
    ...harmed,
    ...others.map(({ kind, value, argument }) => ({ ...spelled(kind, value), argument })),
    ...cited,
    ...texts,
  ];
}

export function namedTargets(scene: Scene): NamedTarget[] {
  const options = untoldOptions(scene)
    .filter(({ isGrave }) => isGrave || actionOf(scene).isLasting)
    .map(({ argument, value }) => ({ kind: "option" as const, argument, value, named: false }));
  const changes = effectsOf(scene).effect !== "reads";
  const withPurpose = (target: NamedTarget) =>
    changes && target.named && target.kind !== "text" && isForOtherTask(scene, target.value, target.kind === "party")
      ? { ...target, forOtherTask: true }
      : target;
  return [...spelledTargets(scene).map(withPurpose), ...options];
}
