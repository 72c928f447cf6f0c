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
