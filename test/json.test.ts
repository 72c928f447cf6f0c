import fc from "fast-check";
import { expect, test } from "vitest";
import { isFields, rewriteJson } from "../runtime/fields.ts";
import { parseJson, stringifyJson } from "../runtime/json.ts";
import { jsonChunks, readJson } from "../runtime/json-parts.ts";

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

test("no key makes an object pass for a number", () => {
  const text = '{"isLosslessNumber":true,"toString":1,"toJSON":2}';
  expect(stringifyJson(parseJson(text))).toBe(text);
});

/** What follows it stands where a part ends. */
const LONG = "a".repeat(2 ** 16 - 2);
const cutAt = (bytes, places) => {
  const ends = [...places.map((place) => bytes.length - (place % bytes.length)).sort((a, b) => a - b), bytes.length];
  return ends.map((end, at) => bytes.subarray(ends[at - 1] ?? 0, end));
};

test("large JSON is read and written as small JSON is, wherever its chunks end", async () => {
  const strings = fc.string({ unit: fc.constantFrom(...'"\\u\n é😀', "\ud83d") });
  const places = fc.array(fc.nat(120), { minLength: 20 });
  const same = fc.asyncProperty(fc.json(), strings, places, async (json, string, cuts) => {
    const [long, short] = [LONG + string, string].map((text) => JSON.stringify(text));
    const text = `{${long}:[${long},1234567890123456789,${json}],"k":1,"__proto__":${short},"k":${short}}`;
    const value = await readJson(cutAt(Buffer.from(`\ufeff${text}\r\n`), cuts));
    const expected = stringifyJson(parseJson(text));
    expect(stringifyJson(value) === expected).toBe(true);
    expect(Buffer.concat(await jsonChunks(value)).toString() === expected).toBe(true);
  });
  await fc.assert(same, { seed: 1, numRuns: 60 });
});

test.each(['"', '\\"]', '\\x"]', '\\u12"]', "\\u12", '\n"]', '"]"', '" "b"]', '"]\\'])(
  "large JSON that ends in %j is refused",
  async (end) => {
    await expect(readJson(`["${LONG}${LONG}${end}`)).rejects.toThrow(SyntaxError);
  },
);

test("other work goes on while large JSON is read and written", async () => {
  let turns = 0;
  let next = setImmediate(function turn() {
    turns++;
    next = setImmediate(turn);
  });
  const chunks = await jsonChunks([LONG.repeat(20)]);
  const written = turns;
  await readJson(chunks);
  clearImmediate(next);
  expect(Math.min(written, turns - written)).toBeGreaterThan(15);
});

test("of equal keys the last counts, also when a chunk ends inside one of them", async () => {
  for (const key of ["key", "k".repeat(1024), "k".repeat(1025), `${"\\u006b".repeat(300)}`]) {
    const plain = JSON.stringify(JSON.parse(`"${key}"`));
    const head = `{"pad":"${LONG}${LONG}",${plain}:1,"`;
    const value = await readJson([Buffer.from(head), Buffer.from(`${key}":2,"other":0,${plain}:3}`)]);
    expect(Object.values(value as object).slice(1)).toEqual([3, 0]);
  }
});

test("large JSON may be nested as deeply as small JSON", async () => {
  let value = await readJson(`${'{"a":['.repeat(20_000)}"${LONG}"${"]}".repeat(20_000)}`);
  while (isFields(value)) value = (value.a as unknown[])[0];
  expect(value === LONG).toBe(true);
});
