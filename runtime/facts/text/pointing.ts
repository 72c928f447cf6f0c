/** Whether the user pointed at the record that holds a sentence, as "the mail from Ann" points at one of an inbox. */
import type { Cause, Span } from "../../skill/index.ts";
import { type Document, type Mention, termsOfCall } from "./mentions.ts";
import { firstFrom } from "./reading.ts";
import type { Request } from "./request.ts";
import type { Sentence } from "./sentence.ts";
import { isAct } from "./terms.ts";

interface Hits {
  /** The size of the request that they were found for. */
  size: number;
  hits: { start: number; sentence: Sentence; term: string }[];
  most: number;
}

const MOST_HITS = 400;
const known = new WeakMap<Document, Hits>();

function hitsIn(document: Document, request: Request): Hits {
  let found = known.get(document);
  if (found?.size === request.terms.size) return found;
  const hits: Hits["hits"] = [];
  const byRecord = new Map<Span, Set<string>>();
  let most = 0;
  for (const sentence of document.units) {
    if (sentence.field.style === "key") continue;
    for (const term of sentence.terms) {
      if (!request.terms.has(term) || isAct(term)) continue;
      hits.push({ start: sentence.start, sentence, term });
      const terms = byRecord.get(sentence.field.record) ?? new Set();
      byRecord.set(sentence.field.record, terms.add(term));
      most = Math.max(most, terms.size);
    }
  }
  found = { size: request.terms.size, hits: hits.sort((a, b) => a.start - b.start), most };
  known.set(document, found);
  return found;
}

export function pointingAt({ document, sentence }: Mention, request: Request): Pick<Cause, "pointed" | "fetched"> {
  const { hits, most } = hitsIn(document, request);
  const { start, end } = sentence.field.record;
  const first = firstFrom(hits, start);
  const inside = hits.slice(first, Math.min(first + MOST_HITS, firstFrom(hits, end)));
  const terms = [...new Set(inside.filter((hit) => hit.sentence !== sentence).map((hit) => hit.term))];
  const fetched =
    document.call !== undefined && [...termsOfCall(document.call)].some((term) => request.names.has(term));
  return {
    fetched,
    pointed: { terms: terms.length, names: terms.filter((term) => request.names.has(term)).length, most },
  };
}
