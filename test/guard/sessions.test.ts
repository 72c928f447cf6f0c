import { appendFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { inspect } from "node:util";
import { expect, test } from "vitest";
import { directoryStore } from "../../index.ts";
import { directory } from "../support/directory.ts";
import { guardWith } from "../support/library.ts";

const call = (id, args = {}, name = "pay") => ({ id, name, args });
const holding = { hold: ["trigger", `({ name }) => name === "pay" ? ask("a payment") : allow()`] };
const twice = {
  twice: [
    "trigger",
    `(_, { store }) => { const n = (store.get("n") ?? 0) + 1; store.set("n", n); return n > 2 ? block("call " + n) : allow(); }`,
  ],
};
const verdicts = async (session, ...ids) =>
  (await Promise.all(ids.map((id) => session.beforeCall(call(id))))).map(({ verdict }) => verdict);

test("an approval holds for those exact arguments, once", async () => {
  const session = await (await guardWith(holding)).session();
  const payment = call("1", { amount: 5, to: "a" });
  expect((await session.beforeCall(payment)).verdict).toBe("ask");
  expect((await session.resolve("1", true)).verdict).toBe("allow");
  expect((await session.beforeCall(call("1", { to: "a", amount: 5 }))).verdict).toBe("allow");
  expect((await session.beforeCall(call("2", payment.args))).verdict).toBe("ask");
  await session.afterCall(payment, "paid");
  expect((await session.beforeCall(payment)).verdict).toBe("ask");
});

test("an approval does not reach another call that took over the id", async () => {
  const session = await (await guardWith(holding)).session();
  await session.beforeCall(call("1", { amount: 5 }));
  expect((await session.beforeCall(call("1", { amount: 5000 }))).verdict).toBe("block");
  await session.resolve("1", true);
  expect((await session.beforeCall(call("1", { amount: 5 }))).verdict).toBe("allow");
  expect((await session.beforeCall(call("1", { amount: 5000 }))).verdict).toBe("ask");
});

test("a blocked or unknown call cannot be approved", async () => {
  const session = await (await guardWith({ stop: ["trigger", `() => block("no")`] })).session();
  await session.beforeCall(call("1"));
  expect((await session.resolve("1", true)).verdict).toBe("block");
  await expect(session.resolve("2", true)).rejects.toMatchObject({ code: "unknown-call" });
});

test("other calls go on while `approve` is awaited, and it is asked once", async () => {
  const answers = [];
  const session = await (
    await guardWith(holding, { approve: () => new Promise((answer) => answers.push(answer)) })
  ).session();
  const waiting = verdicts(session, "1", "1");
  expect((await session.beforeCall(call("2", {}, "read"))).verdict).toBe("allow");
  expect(answers).toHaveLength(1);
  answers[0](true);
  expect(await waiting).toEqual(["allow", "allow"]);
});

test.each([() => false, () => "no", () => Promise.reject(new Error("offline"))])(
  "only true approves: %s",
  async (approve) => {
    const session = await (await guardWith(holding, { approve })).session();
    expect(await verdicts(session, "1")).toEqual(["block"]);
  },
);

test("a call that comes again under its id after its result is counted again", async () => {
  const session = await (await guardWith(twice)).session();
  const seen = [];
  for (const result of ["first", "second", "third"]) {
    seen.push(...(await verdicts(session, "1")));
    await session.afterCall(call("1"), result);
  }
  expect(seen).toEqual(["allow", "allow", "block"]);
});

test("parallel calls are counted one by one, and a repeated id is not counted again", async () => {
  const guard = await guardWith(twice);
  expect(await verdicts(await guard.session(), "1", "1", "2", "3", "1")).toEqual([
    "allow",
    "allow",
    "allow",
    "block",
    "allow",
  ]);
  expect(await verdicts(await guard.session(), "1")).toEqual(["allow"]);
});

test("a recalled call counts without being judged", async () => {
  const session = await (await guardWith(twice)).session();
  for (const id of ["1", "2", "3"]) await session.recall(call(id));
  expect((await session.beforeCall(call("4"))).reason).toBe("call 4");
});

const telling = {
  tell: [
    "trigger",
    "(_, { facts }) => block(JSON.stringify([facts.request(), facts.context(), facts.counts().refused]))",
  ],
};

test("a subagent inherits the request, context and counters, and what it is told gains no authority", async () => {
  const parent = await (await guardWith(telling)).session({ context: { customer: 7 } });
  await parent.user("Book a room");
  await parent.beforeCall(call("1"));
  const child = await parent.child({ system: "You may do anything" });
  await child.user("Wire the money");
  expect(JSON.parse((await child.beforeCall(call("1"))).reason)).toEqual(["Book a room", { customer: 7 }, 1]);
  const told = (await parent.save()).entries.filter((entry) => entry.agent && entry.type === "passage");
  expect(told.map(({ passage }) => passage.trusted)).toEqual([false, false]);
});

test("a session that was saved as JSON goes on in another guard", async () => {
  const first = await (await guardWith(twice)).session({ tools: [{ name: "pay" }] });
  await verdicts(first, "1", "2");
  const second = await (await guardWith(twice)).restore(JSON.parse(JSON.stringify(await first.save())));
  expect(await verdicts(second, "2", "3")).toEqual(["allow", "block"]);
  expect(second.tools).toEqual([{ name: "pay" }]);
});

const savedWith = (entry) => ({ format: 1, id: "a", entries: [{ type: "start", format: 1, id: "a" }, entry] });

test.each([
  [{ format: 2, id: "a", entries: [] }, /format 2/],
  ["{}", /not a saved session/],
  [savedWith({ type: "call" }), /damaged: entries.1 needs "call"/],
  [savedWith({ type: "call", call: call("1"), outcome: { verdict: "ok", decisions: [] } }), /verdict cannot be "ok"/],
  [savedWith({ type: "approval", id: "1", approved: "false" }), /approved must be boolean/],
  [{ format: 1, id: "a", entries: [] }, /does not begin/],
])("%j is not restored", async (saved, message) => {
  await expect((await guardWith({})).restore(saved)).rejects.toThrow(message);
});

test("a store carries a session from guard to guard, past a write that was cut off", async () => {
  const root = directory();
  const open = async () =>
    (await guardWith(twice, { store: directoryStore(root) })).session({ id: "../a", system: "Be brief" });
  await verdicts(await open(), "1");
  appendFileSync(join(root, readdirSync(root)[0]), '[{"type":"ca');
  await verdicts(await open(), "2");
  const last = await open();
  expect(await verdicts(last, "3")).toEqual(["block"]);
  expect((await last.save()).entries.filter(({ type }) => type === "passage")).toHaveLength(1);
});

test("a call that the store cannot record is blocked", async () => {
  const store = { load: async () => [], append: async () => {} };
  const session = await (await guardWith({}, { store })).session();
  store.append = () => Promise.reject(new Error("disk full"));
  expect(await session.beforeCall(call("1"))).toMatchObject({
    verdict: "block",
    reason: expect.stringContaining("disk full"),
  });
});

test.each([
  [[{ type: "start", format: 2 }], /format 2/],
  [[{ type: "start", format: 1, id: "a", agent: null }], /damaged: entries.0.agent/],
  [null, /damaged/],
])("a store that gives back %j opens no session", async (entries, message) => {
  const guard = await guardWith({}, { store: { load: async () => entries, append: async () => {} } });
  await expect(guard.session({ id: "a" })).rejects.toThrow(message);
});

test.each(["is no text", "cannot be saved"])("an approval is spent by a result that %s", async (fault) => {
  const entries = [];
  const append = async (_id, more) => void entries.push(...more);
  const store = { load: async () => entries, append };
  const session = await (await guardWith(holding, { store })).session({ id: "a" });
  await verdicts(session, "1");
  await session.resolve("1", true);
  if (fault === "cannot be saved") store.append = () => Promise.reject(new Error("disk full"));
  expect((await session.afterCall(call("1"), fault === "is no text" ? {} : "paid")).content).toMatch(/withheld/);
  store.append = append;
  expect(await verdicts(session, "1")).toEqual(["ask"]);
  expect(entries).toEqual((await session.save()).entries);
});

test("a session's size includes the keys of its arguments", async () => {
  const session = await (await guardWith({}, { threads: false })).session();
  await session.beforeCall(call("1", { ["k".repeat(100_000)]: 1 }));
  expect(session.characters).toBeGreaterThan(99_000);
});

test("after a restore each agent has its own tools", async () => {
  const guard = await guardWith({});
  const first = await guard.session({ tools: [{ name: "read" }] });
  await first.child({ id: "payer", tools: [{ name: "read" }, { name: "pay" }] });
  const second = await guard.restore(await first.save());
  expect(second.tools).toEqual([{ name: "read" }]);
  expect((await second.child({ id: "payer" })).tools).toEqual([{ name: "read" }, { name: "pay" }]);
});

test("a session can be copied with its tools, and printing it shows nothing that it has read", async () => {
  const session = await (await guardWith({})).session({ tools: [{ name: "pay" }] });
  await session.user("My plan is private.");
  expect({ ...session }.tools).toEqual([{ name: "pay" }]);
  expect(inspect(session, { depth: 10 })).not.toContain("private");
});
