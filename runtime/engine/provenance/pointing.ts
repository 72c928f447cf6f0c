/** Whether the user pointed at the record that holds a sentence, as "the mail from Ann" points at one of an inbox. */
import type { Cause, Span } from "../../skill/index.ts";
import { firstFrom } from "../segments/read.ts";
import { memo } from "../session/memo.ts";
import { type Document, type Mention, termsOfCall, unitsIn } from "./mentions.ts";
import type { Request } from "./request.ts";

interface Hits {
  /** The size of the request that they were found for. */
  size: number;
  hits: { start: number; term: string }[];
  most: number;
  records: number;
}

const MOST_HITS = 400;
const NAME = 3;
const knownOf = memo((_document: Document): { found?: Hits } => ({}));

function weightOf(terms: Iterable<string>, request: Request): number {
  let weight = 0;
  for (const term of terms) weight += request.names.has(term) ? NAME : 1;
  return weight;
}

function findHits(document: Document, request: Request): Hits {
  const hits: Hits["hits"] = [];
  const byRecord = new Map<Span, Set<string>>();
  const spread = new Map<string, number>();
  for (const sentence of unitsIn(document)) {
    if (sentence.field.style === "key") continue;
    const terms = byRecord.get(sentence.field.record) ?? new Set();
    byRecord.set(sentence.field.record, terms);
    const asked = sentence.wording.listTopics().filter((topic) => request.terms.has(topic));
    for (const term of asked.length > 1 ? new Set(asked) : asked) {
      hits.push({ start: sentence.start, term });
      if (!terms.has(term)) spread.set(term, (spread.get(term) ?? 0) + 1);
      terms.add(term);
    }
  }
  // What every record has, such as the user's own address, picks none of them out.
  const picksOut = (term: string) => byRecord.size < 3 || (spread.get(term) ?? 0) < byRecord.size;
  let most = 0;
  for (const terms of byRecord.values()) most = Math.max(most, weightOf([...terms].filter(picksOut), request));
  const kept = hits.filter(({ term }) => picksOut(term)).sort((a, b) => a.start - b.start);
  return { size: request.terms.size, hits: kept, most, records: byRecord.size };
}

export function pointingAt({ document, sentence }: Mention, request: Request): Pick<Cause, "pointed" | "fetched"> {
  const known = knownOf(document);
  if (known.found?.size !== request.terms.size) known.found = findHits(document, request);
  const { hits, most, records } = known.found;
  const { start, end } = sentence.field.record;
  const first = firstFrom(hits, start);
  const inside = hits.slice(first, Math.min(first + MOST_HITS, firstFrom(hits, end)));
  const here = weightOf(new Set(inside.filter((hit) => hit.start !== sentence.start).map((hit) => hit.term)), request);
  const fetched =
    document.call !== undefined && [...termsOfCall(document.call)].some((term) => request.names.has(term));
  return { fetched, pointed: { here, most, records } };
}
