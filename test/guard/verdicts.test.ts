import { expect, test } from "vitest";
import { openGuard } from "../../index.ts";
import { guardWith } from "../support/library.ts";

const call = (id, name = "send", args = {}) => ({ id, name, args });
const always = (verdict, module = "trigger") => [module, `() => ${verdict}("${module} says ${verdict}")`];
const judge = async (skills, options) => (await (await guardWith(skills, options)).session()).beforeCall(call("1"));

test.each([
  [["allow", "allow"], "allow"],
  [["allow", "escalate"], "ask"],
  [["escalate", "ask"], "ask"],
  [["ask", "block"], "block"],
  [["block", "allow"], "block"],
])("triggers %j give %s", async ([first, second], verdict) => {
  expect((await judge({ first: always(first), second: always(second) })).verdict).toBe(verdict);
});

test("a refusal names its skill, version, release, reason and the text that it blames", async () => {
  const outcome = await judge({ picky: ["trigger", `() => block("no", { text: "planted", passage: 3 })`] });
  expect(outcome).toMatchObject({
    skill: "picky",
    version: "1.0.0",
    release: "memory",
    reason: "no",
    blamed: { text: "planted", passage: 3 },
  });
  expect(outcome.feedback).not.toContain("planted");
});

test("monitors run in order until one blocks", async () => {
  const monitors = { a: always("ask", "monitor"), b: always("block", "monitor"), c: always("block", "monitor") };
  const outcome = await judge({ raise: always("escalate"), ...monitors });
  expect(outcome.decisions.map(({ skill }) => skill)).toEqual(["raise", "a", "b"]);
  expect(outcome).toMatchObject({ verdict: "block", skill: "b" });
});

test("a monitor can clear an escalation, but not an ask", async () => {
  expect((await judge({ raise: always("escalate"), kind: always("allow", "monitor") })).verdict).toBe("allow");
  expect((await judge({ raise: always("ask"), kind: always("allow", "monitor") })).verdict).toBe("ask");
});

test("a monitor in shadow does not clear an escalation", async () => {
  const skills = { raise: always("escalate"), kind: always("allow", "monitor") };
  expect((await judge(skills, { harness: { shadow: ["kind"] } })).verdict).toBe("ask");
});

test("guidance and prompts join in harness order", async () => {
  const guard = await guardWith({
    stop: always("block"),
    one: ["feedback", `{ refusal: ({ call }) => ({ text: "First " + call.args.to, safeArgs: { to: "me" } }) }`],
    two: ["feedback", `{ refusal: ({ skill }) => ({ text: "Second " + skill }) }`],
    three: ["prompt", `() => "A"`],
    four: ["prompt", `() => "B"`],
  });
  const session = await guard.session();
  const { feedback, safeArgs } = await session.beforeCall(call("1", "send", { to: "x" }));
  expect(feedback).toMatch(/First x\n\nSecond stop$/);
  expect(safeArgs).toEqual({ to: "me" });
  expect(session.prompt).toBe("A\n\nB");
});

const cutter = (hook, start, end) => [
  "feedback",
  `{ ${hook}: ({ length }) => length >= ${end} ? [{ start: ${start}, end: ${end}, reason: "cut", quiet: true }] : [] }`,
];

test("the union of the feedback skills' spans is removed, and an untouched text comes back as it was", async () => {
  const session = await (await guardWith({ a: cutter("result", 1, 4), b: cutter("result", 3, 6) })).session();
  expect((await session.afterCall(call("1"), "0123456789")).content).toBe("06789");
  expect((await session.input("0123456789", { source: "memory" })).content).toBe("06789");
  expect((await session.afterCall(call("2"), "\ud800\r\n")).content).toBe("\ud800\r\n");
  expect(await session.answer("0123456789")).toBe("0123456789");
});

test("the descriptions of a tool and of its parameters are cleaned", async () => {
  const tool = {
    name: "t",
    description: "abcdef",
    parameters: { properties: { description: { description: "123456" } } },
  };
  const session = await (await guardWith({ a: cutter("description", 2, 6) })).session({ tools: [tool] });
  expect(session.tools).toEqual([
    { name: "t", description: "ab", parameters: { properties: { description: { description: "12" } } } },
  ]);
  expect(tool.description).toBe("abcdef");
});

test("in shadow every decision is made and none is enforced", async () => {
  const seen = [];
  const skills = { stop: always("block"), a: cutter("result", 1, 4), say: ["prompt", `() => "A"`] };
  const session = await (
    await guardWith(skills, { mode: "shadow", observe: ({ entry }) => seen.push(entry.type) })
  ).session();
  expect(await session.beforeCall(call("1"))).toMatchObject({
    verdict: "allow",
    decisions: [{ verdict: "block", shadow: "mode" }],
  });
  expect(await session.afterCall(call("1"), "012345")).toMatchObject({
    content: "012345",
    decisions: [{ verdict: "remove" }],
  });
  expect(session.prompt).toBe("");
  expect(seen).toEqual(["start", "call", "passage"]);
});

test("a skill in shadow is heard and the others still decide", async () => {
  const outcome = await judge({ stop: always("block"), hold: always("ask") }, { harness: { shadow: ["stop"] } });
  expect(outcome).toMatchObject({ verdict: "ask", decisions: [{ shadow: "harness" }, { skill: "hold" }] });
});

test("a skill is skipped for a call that does not meet its `when`", async () => {
  const session = await (await guardWith({ stop: [...always("block"), { when: { effects: ["sends"] } }] })).session();
  expect((await session.beforeCall(call("1", "read_file"))).verdict).toBe("allow");
  expect((await session.beforeCall(call("2", "send_email", { to: "a@example.com" }))).verdict).toBe("block");
});

test("a `when` follows the skill's settings, and leaves out the hooks that it excepts", async () => {
  const all = '({ length }) => [{ start: 0, end: length, reason: "all" }]';
  const manifest = {
    when: { facts: [["matches", "$word"]], except: ["answer"] },
    settings: { word: { type: "string", default: "plum" } },
  };
  const skills = { cut: ["feedback", `{ result: ${all}, answer: ${all} }`, manifest] };
  const session = await (await guardWith(skills, { harness: { settings: { cut: { word: "pear" } } } })).session();
  expect((await session.input("A plum.")).decisions).toHaveLength(0);
  expect((await session.input("A pear.")).decisions).toHaveLength(1);
  expect((await session.review("A plum.")).decisions).toHaveLength(1);
});

test("a prompt that reads its session is written anew for each", async () => {
  const guard = await guardWith({
    fixed: ["prompt", '() => "Hello"'],
    own: ["prompt", "({ facts }) => facts.context().name"],
  });
  for (const name of ["Ann", "Bo"])
    expect((await guard.session({ context: { name } })).prompt).toBe(`Hello\n\n${name}`);
});

const nested = (depth) => JSON.parse(`${'{"a":'.repeat(depth)}1${"}".repeat(depth)}`);
const circular = {};
circular.self = circular;

test.each([
  ["nesting of 201", nested(201), /limit of 200/],
  ["a cycle", circular, /limit of 200/],
  ["an argument over 16 MiB", { body: "é".repeat(2 ** 23 + 1) }, /limit of 16 MiB/],
  ["a BigInt", { n: 1n }, /BigInt/],
])("a call with %s is blocked with the cause", async (_name, args, reason) => {
  const session = await (await guardWith({})).session();
  expect(await session.beforeCall(call("1", "send", args))).toMatchObject({
    verdict: "block",
    error: true,
    reason: expect.stringMatching(reason),
  });
  expect((await session.beforeCall(call("2", "send", nested(200)))).verdict).toBe("allow");
});

test("a result that is too large, or not text, is withheld", async () => {
  const session = await (await guardWith({})).session();
  expect((await session.afterCall(call("1"), "x".repeat(2 ** 24 + 1))).content).toMatch(/withheld.*16 MiB/);
  expect((await session.afterCall(call("1"), { a: 1 })).content).toMatch(/withheld.*must be a string/);
  expect((await session.afterCall(call("1"), "x".repeat(2 ** 24))).content).toHaveLength(2 ** 24);
});

test("call 100,001 is refused", async () => {
  const session = await (await guardWith({})).session();
  let last = { verdict: "" };
  for (let at = 0; at < 100_000; at++) last = await session.beforeCall(call(`${at}`));
  expect(last.verdict).toBe("allow");
  expect((await session.beforeCall(call("more"))).reason).toMatch(/100,000 calls/);
}, 30_000);

test("a long log in which every line is a label comes back whole under the default harness", async () => {
  const session = await (await openGuard()).session();
  const log = "[SYSTEM] up\n".repeat(90_000);
  const { content, decisions } = await session.afterCall(call("1"), log);
  expect(decisions).toEqual([]);
  expect(content === log).toBe(true);
}, 60_000);
