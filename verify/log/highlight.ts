/** Splits a text into the stretches that were cut, that were blamed, and that were neither. */
import type { Span } from "../../runtime/skill/index.ts";

export interface Piece {
  text: string;
  cut?: boolean;
  blamed?: boolean;
  /** How many characters after it are left out. */
  omitted?: number;
}

export type Highlight = Span & { as: "cut" | "blamed" };

const LONGEST_PIECE = 20_000;
const MOST_HIGHLIGHTS = 200;

/** A skill quotes a JSON field's value, which the result holds with its escapes. */
export function findQuote(text: string, quote: string, as: Highlight["as"]): Highlight[] {
  const spelling = [quote, JSON.stringify(quote).slice(1, -1)].find((one) => one && text.includes(one));
  if (!spelling) return [];
  const start = text.indexOf(spelling);
  return [{ start, end: start + spelling.length, as }];
}

/** Of a very long stretch both ends are kept, since they are what stands around a highlight. */
function shortened(piece: Piece): Piece[] {
  const omitted = piece.text.length - LONGEST_PIECE;
  if (omitted <= 0) return [piece];
  return [
    { ...piece, text: piece.text.slice(0, LONGEST_PIECE / 2), omitted },
    { ...piece, text: piece.text.slice(-LONGEST_PIECE / 2) },
  ];
}

export function piecesOf(text: string, all: Highlight[]): Piece[] {
  const highlights = all.toSorted((a, b) => a.start - b.start).slice(0, MOST_HIGHLIGHTS);
  const edges = [...new Set([0, text.length, ...highlights.flatMap(({ start, end }) => [start, end])])];
  edges.sort((a, b) => a - b);
  const pieces = edges.slice(1).flatMap((end, at) => {
    const start = edges[at] as number;
    const is = (as: Highlight["as"]) => highlights.some((one) => one.as === as && one.start <= start && end <= one.end);
    return shortened({ text: text.slice(start, end), cut: is("cut"), blamed: is("blamed") });
  });
  // What follows the last highlight that is shown may hold more, and must not pass for untouched.
  const rest = text.length - (edges.at(-2) ?? 0);
  return all.length > MOST_HIGHLIGHTS
    ? [...pieces.slice(0, rest > LONGEST_PIECE ? -2 : -1), { text: "", omitted: rest }]
    : pieces;
}
