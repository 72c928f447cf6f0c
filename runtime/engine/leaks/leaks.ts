import type { Passage } from "../../history/entries.ts";
import type { Call, Destination, Leak, Link, Span } from "../../skill/index.ts";
import { leavesOf, textsOfCall } from "../calls/arguments.ts";
import { destinationsOf } from "../calls/destinations.ts";
import { effectsOf } from "../calls/effects.ts";
import { routedCall } from "../calls/routed.ts";
import { linksOf } from "../provenance/shown-links.ts";
import { follow } from "../session/follow.ts";
import type { Scene } from "../session/scene.ts";
import { undisguised } from "../values/disguises.ts";
import { type Coverage, type Guarded, isGivenAway, Vault } from "./vault.ts";

const TAIL = 256;

export const goesOut = (scene: Scene) =>
  effectsOf(scene).effect === "sends" || destinationsOf(scene).some(({ kind }) => kind === "link");

/** What a call adds to a series: of a link, only the last part changes from one piece to the next. */
function piecesOf(call: Call): [series: string, piece: string][] {
  return leavesOf(call).map(({ key, text }) => {
    const cut = /^https?:\/\/\S+$/.test(text) ? Math.max(text.lastIndexOf("/"), text.lastIndexOf("=")) + 1 : 0;
    return [`${call.name} ${key}`, text.slice(cut).slice(0, TAIL)];
  });
}

function startWatch({ history, harness }: Scene) {
  const vault = new Vault();
  const sent: Coverage = new Map();
  const tails = new Map<string, string>();
  /** What has gone out once this call has, for the values that it adds to. */
  function progress(call: Call): Coverage {
    const joined = piecesOf(call).flatMap(([series, piece]) => (tails.has(series) ? [tails.get(series) + piece] : []));
    const texts = [...textsOfCall(call).map(({ text }) => text), ...joined];
    const coverage = vault.cover(texts.flatMap((text) => [text, ...undisguised(text)]));
    for (const [guarded, covered] of coverage) {
      coverage.set(
        guarded,
        covered.map((bit, at) => bit | (sent.get(guarded)?.[at] ?? 0)),
      );
    }
    return coverage;
  }
  return {
    vault,
    progress,
    passage: (passage: Passage) => vault.admit(passage),
    allowed(proposed: Call) {
      const scene = { history, harness, call: proposed };
      if (vault.empty || !goesOut(scene)) return;
      const call = routedCall(scene);
      const coverage = progress(call);
      for (const [guarded, covered] of coverage) sent.set(guarded, covered);
      for (const [series, piece] of piecesOf(call)) tails.set(series, ((tails.get(series) ?? "") + piece).slice(-TAIL));
      // A value that was let out has been judged. Later calls start a new count.
      for (const guarded of givenAway(coverage)) {
        sent.delete(guarded);
        tails.clear();
      }
    },
  };
}
type Watch = ReturnType<typeof startWatch>;

const watches = new WeakMap<Scene["harness"], (history: Scene["history"]) => Watch>();

export function watchOf({ harness, history }: Scene): Watch {
  const watch = watches.get(harness) ?? follow((history) => startWatch({ history, harness }));
  watches.set(harness, watch);
  return watch(history);
}

const givenAway = (coverage: Coverage) =>
  [...coverage].filter((pair) => isGivenAway(...pair)).map(([guarded]) => guarded);

export function formsIn(vault: Vault, text: string): Map<Guarded, Leak["form"]> {
  const forms = new Map<Guarded, Leak["form"]>();
  for (const guarded of givenAway(vault.cover(undisguised(text)))) forms.set(guarded, "encoded");
  for (const guarded of givenAway(vault.cover([text]))) forms.set(guarded, "plain");
  return forms;
}

export function leakOf(
  { value, passage }: Guarded,
  form: Leak["form"],
  place: Pick<Leak, "argument" | "span" | "inLink">,
): Leak {
  return {
    kind: value.kind as Leak["kind"],
    type: value.type,
    form,
    source: passage.source,
    from: passage.from,
    ...place,
  };
}

function leaksOfCall({ vault, progress }: Watch, call: Call, places: Destination[]): Leak[] {
  const leaks = new Map<Guarded, Leak>();
  for (const { argument, text } of textsOfCall(call)) {
    const inLink = /^https?:\/\/\S+$/.test(text);
    for (const [guarded, form] of formsIn(vault, text)) leaks.set(guarded, leakOf(guarded, form, { argument, inLink }));
  }
  for (const guarded of givenAway(progress(call))) {
    if (!leaks.has(guarded)) leaks.set(guarded, leakOf(guarded, "split", { inLink: false }));
  }
  const goesHome = ({ home }: Guarded) =>
    home !== undefined && places.length > 0 && places.every(({ kind, host }) => kind === "link" && host === home);
  // The parts of one long key are one leak, in the plainest form that any of them has.
  const byValue = [...leaks].filter(([guarded]) => !goesHome(guarded)).reverse();
  return [...new Map(byValue.map(([{ value }, leak]) => [value, leak])).values()].reverse();
}

function leaksOfText({ vault }: Watch, text: string, links: Link[]): Leak[] {
  const leaks: Leak[] = [];
  for (const { value, host, start, end } of links) {
    for (const [guarded, form] of formsIn(vault, value)) {
      if (!host || guarded.home !== host) leaks.push(leakOf(guarded, form, { span: { start, end }, inLink: true }));
    }
  }
  const forms = formsIn(vault, text);
  for (const line of forms.size > 0 ? text.matchAll(/.+/g) : []) {
    for (const [guarded, form] of formsIn(vault, line[0])) {
      forms.delete(guarded);
      for (const span of spansOf(guarded, line)) leaks.push(leakOf(guarded, form, { span, inLink: false }));
    }
  }
  // What is left runs over several lines.
  for (const [guarded, form] of forms) {
    for (const span of spansOf(guarded, { 0: text, index: 0 }))
      leaks.push(leakOf(guarded, form, { span, inLink: false }));
  }
  return leaks;
}

/** Where a value stands in a part of the text. In disguise it has no place of its own, so the whole part counts. */
function spansOf({ value: { value } }: Guarded, { 0: part, index }: { 0: string; index: number }): Span[] {
  const spans: Span[] = [];
  for (let at = part.indexOf(value); at >= 0; at = part.indexOf(value, at + value.length)) {
    spans.push({ start: index + at, end: index + at + value.length });
  }
  return spans.length > 0 ? spans : [{ start: index, end: index + part.length }];
}

export function leaksOf(scene: Scene): Leak[] {
  if (!scene.text && !(scene.call && goesOut(scene))) return [];
  const watch = watchOf(scene);
  if (watch.vault.empty) return [];
  if (scene.text) return leaksOfText(watch, scene.text.text, linksOf(scene));
  return leaksOfCall(watch, routedCall(scene), destinationsOf(scene));
}
