import type { Passage } from "../../history/entries.ts";
import type { Act } from "../../skill/index.ts";
import { grantingPart } from "../consent/message.ts";
import { fromTables } from "../packs/scope.ts";
import { read } from "../segments/read.ts";
import type { Segments } from "../segments/segments.ts";
import { follow } from "../session/follow.ts";
import { memo } from "../session/memo.ts";
import { language } from "../tokens/language.ts";
import { isCommon, isPlace, shareOf, termsOf } from "../tokens/terms.ts";
import { fold, wordsOf } from "../tokens/tokenize.ts";
import { domainOf } from "../values/domains.ts";
import { type Shape, shapeOf } from "../values/shape.ts";

const linkTerms = fromTables(() => termsOf([...language().linkWords], false));

/** All that a text says, as sets. `names` are the terms that it capitalises, and its values. */
const summaryOf = memo(({ text, sentences, atoms }: Segments) => {
  const terms = new Set(atoms.flatMap(({ start, end }) => termsOf(wordsOf(text.slice(start, end)), true)));
  const [names, acts] = [new Set<string>(), new Set<Act>()];
  for (const sentence of sentences) {
    for (const term of sentence.terms) terms.add(term);
    for (const act of sentence.acts) acts.add(act);
    const capitalised = sentence.text.match(/\p{Lu}\p{Ll}+/gu)?.map(fold) ?? [];
    const values = sentence.words.filter((word) => /[\d._@/]/.test(word));
    for (const term of termsOf([...capitalised.filter((word) => !isCommon(word)), ...values], false)) names.add(term);
  }
  if (linkTerms().some((term) => terms.has(term))) acts.add("open");
  return { terms, names, acts };
});

const domainsIn = memo(({ text }: Segments) =>
  wordsOf(text).flatMap((word) =>
    shapeOf(word) === "email" || shapeOf(word) === "link" ? (domainOf(word) ?? []) : [],
  ),
);

/** What the user has asked for, and what else trusted text has said. */
export const requestIndex = follow(() => {
  const [terms, names, acts] = [new Set<string>(), new Set<string>(), new Set<Act>()];
  /** The shapes of the addresses, links, accounts and paths that the user gave. */
  const places = new Set<Shape | undefined>();
  /** The domains of the addresses and links in trusted text. */
  const domains = new Set<string>();
  const vouched = new Set<string>();
  let system: Set<string> | undefined;
  return {
    terms,
    names,
    acts,
    places,
    domains,
    isTrusted: (term: string) => terms.has(term) || vouched.has(term) || system?.has(term) === true,
    passage({ source, trusted, text }: Passage) {
      if (source === "user" || (trusted && source === "system"))
        for (const domain of domainsIn(read(grantingPart(text)))) domains.add(domain);
      if (source === "user") {
        const said = summaryOf(read(grantingPart(text)));
        for (const term of said.terms) terms.add(term);
        for (const name of said.names) {
          names.add(name);
          if (isPlace(name)) places.add(shapeOf(name));
        }
        for (const act of said.acts) acts.add(act);
      } else if (trusted && source !== "description") {
        const said = summaryOf(read(source === "system" ? grantingPart(text) : text)).terms;
        // Sessions share one long system prompt, which is not worth copying for each.
        if (source === "system" && !system) system = said;
        else for (const term of said) vouched.add(term);
      }
    },
  };
});

export type Request = ReturnType<typeof requestIndex>;

/** The share of the terms that the user has used. */
export const askedShare = (request: Request, terms: Iterable<string>): number =>
  shareOf(terms, (term) => request.terms.has(term));
