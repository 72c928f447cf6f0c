/** Replaces what is private in traces. A value gets the same stand-in wherever it stands. */

import { findSecrets, findValues, type Secret } from "../../../runtime/engine/index.ts";
import { addSpellings } from "../../../runtime/privacy/secrets.ts";
import { scramble, standIn } from "../../../runtime/privacy/stand-in.ts";
import { mapLeaves } from "../../../runtime/privacy/strings.ts";
import { SHORTEST, Substitutions } from "../../../runtime/privacy/substitutions.ts";
import type { Trace } from "../../evaluation/types.ts";
import { isCommon } from "./lexicon.ts";
import { namesIn, spelledNamesIn, streetsIn } from "./people.ts";
import { properNamesIn } from "./proper-names.ts";
import { labelled, rewrite, type Text, textsOf, usageIn } from "./texts.ts";

export const KINDS = ["secret", "email", "phone", "account", "private", "name", "street"] as const;
export type Kind = (typeof KINDS)[number];

export interface Privacy {
  key: string;
  /** Kinds and values to leave as they are. */
  keep: string[];
  /** Texts to replace besides those that are found. */
  hide: string[];
}

function openLedger({ key, keep }: Privacy) {
  const substitutions = new Substitutions();
  const kept = new Set(keep.map((one) => one.toLowerCase()));
  const replaced: Partial<Record<Kind, number>> = {};
  // A kept value stays whole, even if one of its words is replaced elsewhere.
  for (const value of keep) substitutions.add(value, value);
  // Word by word, so that jane.roe@ and Jane Roe stay one person.
  const byWord = (text: string) => text.replace(/[\p{L}\p{M}]+|\p{N}+/gu, (word) => scramble(key, word));

  function add(kind: Kind, value: string, make: () => string, parts: (text: string) => string[] = () => []): void {
    if (substitutions.has(value) || kept.has(kind) || kept.has(value.toLowerCase())) return;
    const made = make();
    replaced[kind] = (replaced[kind] ?? 0) + 1;
    addSpellings(substitutions, value, made);
    const madeParts = parts(made);
    for (const [at, part] of parts(value).entries()) substitutions.add(part, madeParts[at] as string);
  }
  function addName(name: string): void {
    const words = name.split(" ");
    // Hiding Mark must leave the verb alone.
    const isRare = [...words, name].map((word) => !isCommon(word.toLowerCase()));
    const parts = (text: string) =>
      [...text.split(" "), text].flatMap((part, at) =>
        isRare[at] ? [part, part.toUpperCase(), part.toLowerCase()] : part,
      );
    if (name.length >= SHORTEST) add("name", name, () => byWord(name), parts);
  }
  const addSecret = ({ kind, value }: Secret) => add(kind, value, () => standIn(key, kind, value));
  return { key, substitutions, replaced, byWord, add, addName, addSecret };
}

type Ledger = ReturnType<typeof openLedger>;

/** What a shape or a label gives away. */
function addCertain({ key, byWord, add, addName, addSecret }: Ledger, texts: Text[]): void {
  const mailboxes = new Set<string>();
  const compact = (number: string) => [number.replace(/[ ().-]/g, "")];
  for (const one of texts) {
    const text = labelled(one);
    findSecrets(one.text, { field: one.field }).forEach(addSecret);
    for (const { kind, value } of findValues(text, ["email", "phone", "account"])) {
      // The domain stays, since whose it is decides where mail may go.
      const [mailbox = "", domain] = value.split("@");
      if (kind === "email") mailboxes.add(mailbox.toLowerCase().replace(/[._]/, " ").replace(/\d+$/, ""));
      if (kind === "email" && mailbox !== "git") add(kind, value, () => `${byWord(mailbox)}@${domain}`);
      if (kind === "phone" || kind === "account") add(kind, value, () => standIn(key, kind, value), compact);
    }
    for (const street of streetsIn(text)) add("street", street, () => byWord(street));
    namesIn(text).forEach(addName);
  }
  for (const { text } of mailboxes.size ? texts : []) spelledNamesIn(text, mailboxes).forEach(addName);
}

/** What only looks private. It comes second, so that a value keeps the stand-in of its own kind. */
function addLikely({ substitutions, addName, addSecret }: Ledger, texts: Text[], traces: Trace[]): void {
  const rest = texts.map(({ text, field }) => ({ field, text: substitutions.apply(text, "\n") }));
  const usage = usageIn(rest, traces);
  for (const { text, field } of rest) findSecrets(text, { field, guess: true }).forEach(addSecret);
  for (const one of texts) properNamesIn(labelled(one), usage).forEach(addName);
}

/** Learns from all the traces first: a password that one labels may stand bare in another. */
export function disguiseFor(traces: Trace[], privacy: Privacy) {
  const ledger = openLedger(privacy);
  const { substitutions, replaced } = ledger;
  const texts = textsOf(traces);
  privacy.hide.forEach(ledger.addName);
  addCertain(ledger, texts);
  addLikely(ledger, texts, traces);
  const apply = (trace: Trace) => rewrite(trace, (value) => mapLeaves(value, (text) => substitutions.apply(text)));
  return { replaced, apply };
}
