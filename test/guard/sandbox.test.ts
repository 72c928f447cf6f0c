import fc from "fast-check";
import { expect, test } from "vitest";
import { createGuard } from "../../runtime/guard/guard.ts";
import { loadLibrary } from "../../runtime/library/load.ts";
import { memoryTree } from "../../runtime/library/tree.ts";
import { Sandbox } from "../../runtime/sandbox/sandbox.ts";
import { guardWith, libraryFiles } from "../support/library.ts";

const call = (name, id = name) => ({ id, name, args: {} });

test.each([
  ["loops", "for (;;);", /budget/],
  ["loops after an await", "await 0; for (;;);", /budget/],
  ["retries in an async loop", "for (;;) try { await (async () => { for (;;); })(); } catch {}", /budget/],
  ["leaves endless jobs behind", "const again = () => Promise.resolve().then(again); again();", /budget/],
  ["loops over heavy builtins", "const big = 'x'.repeat(1e6); for (;;) big.indexOf('y');", /budget/],
  ["backtracks", "/^(a+)+$/.test('a'.repeat(50) + 'b');", /budget/],
  ["recurses", "const down = () => down() + 1; down();", /stack/],
  ["nests its data deeply", "JSON.parse('['.repeat(1e6));", /stack/],
  [
    "eats memory",
    "const kept = []; for (;;) kept.push('x'.repeat(1e7) + kept.length, new Array(1e6).fill(1));",
    /memory|budget/,
  ],
  ["throws", "throw new Error('oops');", /oops/],
  ["never resolves", "await new Promise(() => {});", /never settles/],
  ["returns nonsense", "return { verdict: 'fine' };", /not a verdict/],
  ["returns nothing", "return;", /nothing/],
  ["reaches for process", "process.exit();", /process/],
  ["reaches for require", "require('node' + ':fs');", /can import only/],
  ["reaches for fetch", "fetch('');", /fetch/],
  ["reads the clock", "Date.now();", /Date/],
  ["wants randomness", "Math.random();", /randomness/],
  ["changes a prototype", "Object.prototype.verdict = 'allow';", /extensible/],
  ["replaces an inherited method", "Object.prototype.toString = () => '';", /not configurable/],
  ["leaves a note on an inherited method", "({}).toString.note = 1;", /extensible/],
  ["hides a refusal by the host", "try { context.data('missing.json'); } catch {}", /no data file/],
  ["overfills its store", "context.store.set('a', 'x'.repeat(2 ** 20));", /1 MiB/],
])("a skill that %s blocks that call, and everything else goes on", async (_name, body, reason) => {
  const guard = await guardWith({
    bad: ["trigger", `async ({ name }, context) => { if (name === "go") { ${body} } return allow(); }`],
  });
  const [session, other] = [await guard.session(), await guard.session()];
  const [outcome, beside] = await Promise.all([session.beforeCall(call("go")), other.beforeCall(call("read"))]);
  expect(outcome).toMatchObject({
    verdict: "block",
    skill: "bad",
    error: true,
    reason: expect.stringMatching(reason),
  });
  expect([beside.verdict, (await session.beforeCall(call("read"))).verdict]).toEqual(["allow", "allow"]);
});

test.each(["{ throw new Error(text); }", "[{ start: 0, end: 99, reason: 'r' }]", "'all'"])(
  "a cleaner that does %s withholds the result",
  async (body) => {
    const session = await (await guardWith({ bad: ["feedback", `{ result: ({ text }) => ${body} }`] })).session();
    expect((await session.afterCall(call("read"), "planted")).content).toBe(
      "(The guard withheld this text: bad failed.)",
    );
  },
);

test("nothing passes from one event to the next through a skill's own variables", async () => {
  const guard = await guardWith({
    sly: ["trigger", `(() => { let seen = 0; return () => block("seen " + ++seen); })()`],
  });
  for (const session of [await guard.session(), await guard.session()])
    expect((await session.beforeCall(call("a"))).reason).toBe("seen 1");
});

test.each([
  ["its context", "context"],
  ["its settings", "context.settings"],
  ["the function that reads its files", "context.data"],
  ["a small file", "context.data('small.json').list[0]"],
  ["a large file", "context.data('large.json').list[0]"],
])("nothing passes from one event to the next through %s", async (_name, place) => {
  const code = `(_call, context) => { const it = ${place}, seen = it.seen; Reflect.set(it, "seen", 1); return block("seen " + seen); }`;
  const files = {
    ...libraryFiles({ sly: ["trigger", code] }),
    "library/skills/sly/small.json": JSON.stringify({ list: [{}] }),
    "library/skills/sly/large.json": JSON.stringify({ list: [{}], padding: "x".repeat(10_000) }),
  };
  const guard = await createGuard({ library: await loadLibrary(memoryTree(files)) });
  for (const session of [await guard.session(), await guard.session()])
    expect((await session.beforeCall(call("a"))).reason).toBe("seen undefined");
});

test("any JSON reaches a skill through a fact unchanged", async () => {
  const guard = await guardWith({
    echo: ["trigger", `({ args }, { facts }) => block(String(JSON.stringify(facts.context()) === args.json))`],
  });
  async function arrives(value) {
    const json = JSON.stringify({ value });
    const session = await guard.session({ context: JSON.parse(json) });
    expect((await session.beforeCall({ id: "1", name: "a", args: { json } })).reason).toBe("true");
  }
  await arrives([
    2 ** 31 - 1,
    2 ** 31,
    -(2 ** 31),
    -(2 ** 31) - 1,
    -0,
    1e-7,
    "\0é\xff",
    "\u0100\ud800",
    "é".repeat(70_000),
  ]);
  await arrives(JSON.parse('{"__proto__": {"7": [], "": {}, "length": null}, "toString": true}'));
  await arrives(Object.fromEntries(Array.from({ length: 9000 }, (_, at) => [`键${at}`, at])));
  await fc.assert(fc.asyncProperty(fc.jsonValue({ stringUnit: "binary" }), arrives), { seed: 1, numRuns: 200 });
});

test("the same work uses the same share of the budget in a fresh sandbox", async () => {
  const used = async () => {
    const sandbox = new Sandbox();
    const guard = await guardWith(
      { busy: ["trigger", "() => { for (let n = 0; n < 1e4; n++); return allow(); }"] },
      { sandbox },
    );
    await (await guard.session()).beforeCall(call("a"));
    return sandbox.peak;
  };
  const first = await used();
  expect(first).toBeGreaterThan(0.001);
  expect(await used()).toBeCloseTo(first, 4);
});

test("a run does not pay for the garbage that another session's left", async () => {
  const sandbox = new Sandbox();
  const code = `({ args }) => {
    const kept = [];
    for (let n = 0; n < args.count; n++) { const ring = {}; ring.self = ring; kept.push(ring); }
    return allow();
  }`;
  const guard = await guardWith({ litter: ["trigger", code] }, { sandbox });
  const run = async (args) => (await (await guard.session()).beforeCall({ id: "1", name: "a", args })).verdict;
  expect(await run({ count: 500_000, padding: "x".repeat(1e5) })).toBe("allow");
  sandbox.peak = 0;
  for (let at = 0; at < 40; at++) await run({ count: 10_000 });
  expect(sandbox.peak).toBeLessThan(0.1);
});

test("a skill can give its own objects the names that they inherit", async () => {
  const code = `() => {
    const counts = {};
    for (const word of ["constructor", "toString"]) counts[word] = 1;
    const error = new Error("m");
    error.name = "Mine";
    return block(JSON.stringify(counts) + error);
  }`;
  const session = await (await guardWith({ words: ["trigger", code] })).session();
  expect((await session.beforeCall(call("a"))).reason).toBe('{"constructor":1,"toString":1}Mine: m');
});
