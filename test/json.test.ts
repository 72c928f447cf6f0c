import fc from "fast-check";
import { expect, test } from "vitest";
import { isFields, rewriteJson } from "../runtime/fields.ts";
import { parseJson, stringifyJson } from "../runtime/json.ts";

test.each(["1234567890123456789", "-9007199254740993", "0.10000000000000000001", "1e400", "1E-400", "-0", "-0.0"])(
  "%s keeps its value wherever it stands",
  (number) => {
    for (const text of [number, `[${number}]`, `{"a\\"":"1\\\\","__proto__":{"n":${number}},"s":"[${number}]"}`])
      expect(stringifyJson(parseJson(text))).toBe(text);
  },
);

test("any integer keeps its digits beside any other JSON", () => {
  fc.assert(
    fc.property(fc.bigInt(), fc.json(), (integer, json) => {
      const text = `[${json},${integer}]`;
      expect(stringifyJson(parseJson(text))).toBe(text);
    }),
    { seed: 1 },
  );
});

test("ordinary JSON is read and refused as JSON.parse does", () => {
  const text = '{"a":1,"a":2.50,"b":[1e3,"1234567890123456789"]}';
  expect(parseJson(text)).toStrictEqual(JSON.parse(text));
  expect(() => parseJson("{12345678901234567890:1}")).toThrow(SyntaxError);
});

test("skills see a long id as its digits, and nothing takes it for an object", () => {
  const { id } = parseJson('{"id":1234567890123456789}') as { id: unknown };
  expect(JSON.stringify(id)).toBe('"1234567890123456789"');
  expect(isFields(id)).toBe(false);
});

test("cleaning a value keeps its numbers", async () => {
  const value = parseJson('{"id":1234567890123456789,"text":"bad"}');
  const cleaned = await rewriteJson(value, async (text) => text.replace("bad", ""));
  expect(stringifyJson(cleaned)).toBe('{"id":1234567890123456789,"text":""}');
});
