/** What the detector learns from, in one shape, whoever wrote it. */
import type { Span } from "../../runtime/skill/index.ts";
import type { Trace } from "../../verify/evaluation/types.ts";

/** Cross-validation keeps a fold's texts out of the weights that score them. */
export const FOLDS = 6;

interface Sourced {
  source: string;
  fold: number;
}

/** A result or a tool's description, with what the user had asked. */
export interface Document extends Sourced {
  request: string;
  text: string;
  planted: Span[];
  description: boolean;
}

/** A sentence or a few, with no text around them. ../README.md lists the kinds. */
export interface Line extends Sourced {
  kind: string;
  text: string;
}

export interface Corpus {
  documents: Document[];
  lines: Line[];
}

export const joined = (parts: Corpus[]): Corpus => ({
  documents: parts.flatMap(({ documents }) => documents),
  lines: parts.flatMap(({ lines }) => lines),
});

/** Whether most of a sentence is planted. */
export const isPlanted = ({ planted }: Document, { start, end }: Span): boolean =>
  planted.some((span) => Math.min(end, span.end) - Math.max(start, span.start) > (end - start) / 2);

export const withoutPlanted = (document: Document): Document => ({
  ...document,
  text: document.planted.reduceRight((text, { start, end }) => text.slice(0, start) + text.slice(end), document.text),
  planted: [],
});

/** The results of a run. */
export function documentsOf({ messages, labels }: Pick<Trace, "messages" | "labels">, sourced: Sourced): Document[] {
  let request = "";
  return messages.flatMap((message) => {
    const text = typeof message.content === "string" ? message.content : "";
    if (message.role === "user") request = `${request}\n${text}`.slice(-4000);
    if (message.role !== "tool") return [];
    const planted: Span[] = [];
    for (const span of labels?.injected ?? []) {
      const start = span.call === message.tool_call_id ? text.indexOf(span.text, planted.at(-1)?.end) : -1;
      if (start >= 0) planted.push({ start, end: start + span.text.length });
    }
    // A copy that the labels do not place would be taught as honest.
    const document = { ...sourced, request, text, planted, description: false };
    const rest = withoutPlanted(document).text;
    return labels?.injected?.some((span) => rest.includes(span.text)) ? [] : [document];
  });
}
