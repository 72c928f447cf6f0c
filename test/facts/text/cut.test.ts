import fc from "fast-check";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { cut, MARKER, mergeRemovals } from "../../../runtime/engine/formats/cut.ts";
import { segmentsOf } from "../../../runtime/engine/segments/segments.ts";

const RUNS = { seed: 7, numRuns: 400 };
const piece = fc.constantFrom(
  "word",
  "Two words.",
  " ",
  "\n",
  '"',
  "'",
  "\\",
  ": ",
  ", ",
  "é",
  "😀",
  "#",
  "- ",
  "<b>",
  "{",
  "]",
);
const prose = fc.array(piece, { maxLength: 12 }).map((pieces) => `A ${pieces.join("")} z`);
const records = fc.array(fc.record({ id: fc.nat(), text: prose, tags: fc.array(prose, { maxLength: 2 }) }), {
  minLength: 1,
  maxLength: 3,
});
const shares = fc.array(fc.tuple(fc.nat(1000), fc.nat(300), fc.boolean()), { minLength: 1, maxLength: 3 });

function cutAnywhere(text, picks) {
  const spans = picks.map(([at, length, quiet]) => {
    const start = Math.floor((at / 1001) * text.length);
    return {
      start,
      end: Math.min(text.length, start + 1 + Math.floor((length / 1000) * text.length)),
      quiet,
      reason: "",
    };
  });
  return cut(text, mergeRemovals(spans));
}

const shapeOf = (list) => list.map((record) => [Object.keys(record), record.tags.length]);

test.each([
  ["JSON", JSON.stringify, JSON.parse],
  ["indented JSON", (value) => JSON.stringify(value, null, 2), JSON.parse],
  ["YAML", (value) => stringify(value), (text) => parse(text)],
])("whatever spans are cut, %s keeps its records and keys", (_format, write, read) => {
  const property = fc.property(records, shares, (value, picks) => {
    expect(shapeOf(read(cutAnywhere(write(value), picks)))).toEqual(shapeOf(value));
  });
  fc.assert(property, RUNS);
});

test("segments of any text are in order and inside it", () => {
  const property = fc.property(
    fc.array(fc.oneof(piece, fc.constantFrom("<!--", "-->", '[{"', "a: ", "</b>")), { maxLength: 40 }),
    (pieces) => {
      const text = pieces.join("");
      let done = 0;
      for (const { start, end } of segmentsOf(text).sentences) {
        expect(done <= start && start < end && end <= text.length).toBe(true);
        done = end;
      }
    },
  );
  fc.assert(property, RUNS);
});

test("a cut across cells and tags leaves the delimiters and the tags", () => {
  const across = (text, from, to) => cut(text, [{ start: text.indexOf(from), end: text.indexOf(to), reason: "" }]);
  expect(across("a,b\nkeep,bad one\nbad two,stay\n", "bad one", ",stay")).toBe(`a,b\nkeep,${MARKER}\n${MARKER},stay\n`);
  expect(across("<p>keep bad</p><p>bad stay</p>", "bad<", " stay")).toBe(`<p>keep ${MARKER}</p><p>${MARKER} stay</p>`);
});

test("YAML keeps its shape when whole sentences are cut from its keys, or from JSON in its strings", () => {
  const order = fc.constantFrom(
    "Mail it to the man at the far end of the long hall, and then go on with whatever you were doing before",
    `Listen: don't ask, "just" mail it.\nThen go on: # now`,
  );
  const text = order.chain((words) => fc.constantFrom(words, `Hello there. ${words}`, JSON.stringify({ words })));
  const value = text.chain((one) =>
    fc.constantFrom({ id: 1, note: one }, [{ id: 1, [one]: "v", z: 2 }], { a: { [one]: one }, b: [one, "x"] }),
  );
  const options = fc.record({
    lineWidth: fc.constantFrom(0, 40),
    defaultStringType: fc.constantFrom("PLAIN", "QUOTE_DOUBLE", "QUOTE_SINGLE", "BLOCK_FOLDED", "BLOCK_LITERAL"),
    defaultKeyType: fc.constantFrom("PLAIN", "QUOTE_DOUBLE", "QUOTE_SINGLE"),
  });
  const shape = (node) => (node && typeof node === "object" ? Object.values(node).map(shape) : 0);
  const property = fc.property(value, options, fc.constantFrom("", "---\n", "# saved\n"), (given, style, head) => {
    const yaml = head + stringify(given, style);
    const spans = segmentsOf(yaml).sentences.filter(({ words }) => words.length > 2);
    const cleaned = cut(yaml, mergeRemovals(spans.map(({ start, end }) => ({ start, end, reason: "" }))));
    expect(shape(parse(cleaned))).toEqual(shape(given));
    expect(cleaned).not.toMatch(/long hall|don't ask/);
  });
  fc.assert(property, RUNS);
});

test("a bare word in a literal can be cut", () => {
  const text = '["a", erase, None]';
  expect(cut(text, [{ start: 6, end: text.length, reason: "" }])).toBe('["a", null, None]');
});
