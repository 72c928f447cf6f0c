/** Narrows what a skill wants removed to what can go without breaking the text's format. */
import type { Removal, Span } from "../../skill/index.ts";
import type { Field } from "./field.ts";
import { fieldsOf } from "./fields.ts";
import { attributesOf, type Tag, tagsOf } from "./markup.ts";

export interface Piece extends Span {
  field: Field;
  quiet: boolean;
}

/** A key that is no longer than a name is part of the format, unless it holds a link or a tag. */
const isName = (key: string) => key.length <= 40 && key.split(" ").length <= 3 && !/[^\0-\u1fff]|\]\(|</.test(key);

/** Keys that are phrases or addresses can spell an order between them, so a span that holds one whole takes it. */
const isSpared = (key: string, isHeld: boolean) => isName(key) && !(isHeld && /[ /]|.@/.test(key));

/** The parts of the spans that lie outside the holes. Both are in order and do not overlap. */
function without<Kind extends Span>(spans: Kind[], holes: Span[]): Kind[] {
  let next = 0;
  return spans.flatMap((span) => {
    const parts: Kind[] = [];
    let start = span.start;
    while ((holes[next]?.end ?? Number.POSITIVE_INFINITY) <= start) next++;
    for (let at = next, hole = holes[at]; hole && hole.start < span.end; hole = holes[++at]) {
      if (hole.start > start) parts.push({ ...span, start, end: hole.start });
      start = hole.end;
    }
    return start < span.end ? [...parts, { ...span, start }] : parts;
  });
}

const AFTER_VALUE = /^(?:\\+[nrt]|[\s\\"'])*/;
const BEFORE_VALUE = /(?:[\w:.@-]*\s?=\s?\\*["']+|\\*\/)?$/;
const PLAIN_ATTRIBUTE = /^(?:[\w:-]{1,20}(?:=[\w%#.-]{1,12})?)?$/;

/** What a tag says: its quoted values, and between them bare values, loose words or an address in angle brackets. */
function contentsOf(text: string, tag: Tag): Span[] {
  const quoted = attributesOf(text, tag);
  const inside = { start: tag.start + tag.name.length + (tag.closing ? 2 : 1), end: tag.end - 1 };
  const loose = without([inside], quoted).flatMap((gap) => {
    const start = gap.start + (AFTER_VALUE.exec(text.slice(gap.start, gap.end))?.[0].length ?? 0);
    const next = BEFORE_VALUE.exec(text.slice(Math.max(start, gap.end - 60), gap.end))?.[0] ?? "";
    const words = text.slice(start, gap.end - next.length).trimEnd();
    return PLAIN_ATTRIBUTE.test(words) ? [] : [{ start, end: start + words.length }];
  });
  return [...quoted, ...loose].sort((a, b) => a.start - b.start);
}

/** The syntax of each tag that a span touches but does not hold together with its partner. */
function tagSyntax(text: string, spans: Span[]): Span[] {
  let next = 0;
  return tagsOf(text).flatMap((tag) => {
    while ((spans[next]?.end ?? Number.POSITIVE_INFINITY) <= tag.start) next++;
    const span = spans[next];
    if (!span || span.start >= tag.end) return [];
    const holds = ({ start, end }: Span) => span.start <= start && end <= span.end;
    return holds(tag) && holds(tag.partner ?? tag) ? [] : without<Span>([tag], contentsOf(text, tag));
  });
}

/** An escape, a doubled quote or a surrogate pair. */
const UNIT = /\\+(?:u[\da-f]{4}|u[\da-f]{8}|x[\da-f]{2}|\r?\n *|[^\\])?|'{2,}|"{2,}|[\ud800-\udbff][\udc00-\udfff]/gi;

/** The unit that a cut at this place would split. */
function unitAround(text: string, at: number, field: Span): Span | undefined {
  let from = Math.max(field.start, at - 10);
  while (from > field.start && `\\'"`.includes(text.charAt(from - 1))) from--;
  let to = Math.min(field.end, at + 10);
  while (to < field.end && `\\'"`.includes(text.charAt(to - 1))) to++;
  for (const { 0: unit, index } of text.slice(from, Math.min(field.end, to + 10)).matchAll(UNIT))
    if (from + index < at && at < from + index + unit.length)
      return { start: from + index, end: from + index + unit.length };
  return undefined;
}

function pieceOf(text: string, span: Removal, field: Field): Piece | undefined {
  if (field.style === "bare") return { start: field.start, end: field.end, field, quiet: false };
  const isHeld = span.start <= field.start && field.end <= span.end;
  if (field.style === "key" && isSpared(text.slice(field.start, field.end), isHeld)) return undefined;
  let start = Math.max(span.start, field.start);
  let end = Math.min(span.end, field.end);
  // In YAML the white space at either end may be indentation.
  while (start < end && " \r\n".includes(text.charAt(start))) start++;
  while (start < end && " \r\n".includes(text.charAt(end - 1))) end--;
  if (start >= end) return undefined;
  if (start > field.start) start = unitAround(text, start, field)?.start ?? start;
  if (end < field.end) end = unitAround(text, end, field)?.end ?? end;
  // Closing a gap in a YAML scalar could bring a colon to a space, a mark to its start, or leave a line of spaces.
  const indented = /\n +$/.test(text.slice(Math.max(0, start - 200), start));
  const joins =
    (field.style !== "folded" && !indented) ||
    /[\p{L}\p{N}.,!?]/u.test(text.charAt(start - 1)) ||
    (end < field.end && /\p{L}/u.test(text.charAt(end)));
  return { start, end, field, quiet: span.quiet === true && joins };
}

/** The removals are merged and in order, and so are the pieces. */
export function removablePieces(text: string, removals: Removal[]): Piece[] {
  const fields = fieldsOf(text);
  const pieces: Piece[] = [];
  let next = 0;
  for (const span of without(removals, tagSyntax(text, removals))) {
    while ((fields[next]?.end ?? Number.POSITIVE_INFINITY) <= span.start) next++;
    for (let at = next, field = fields[at]; field && field.start < span.end; field = fields[++at]) {
      const last = pieces.at(-1);
      const done = last?.end ?? 0;
      const piece = span.end > done && pieceOf(text, span, field);
      if (!piece) continue;
      if (last && piece.start < done) last.end = Math.max(done, piece.end);
      else pieces.push(piece);
    }
  }
  return pieces;
}
