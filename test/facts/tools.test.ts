import { expect, test } from "vitest";
import { callSession } from "./call-scene.ts";

function effectsOf(tool, notes) {
  const session = callSession(notes && { [tool.name]: notes });
  session.history.apply({ type: "tools", tools: [tool] });
  return session.call(tool.name).effects();
}

test.each([
  ["listInvoices", { effect: "reads", irreversible: false }],
  ["get_delete_requests", { effect: "reads" }],
  ["order_list", { effect: "reads" }],
  ["get_and_delete_note", { effect: "writes", irreversible: true }],
  ["mcp__mail__search", { effect: "reads" }],
  ["post_search_results", { effect: "sends" }],
  ["wire-funds", { effect: "sends", money: true }],
  ["rotate_password", { effect: "writes", account: true }],
  ["remove_label", { effect: "writes", irreversible: false }],
  ["frobnicate", { effect: "writes", basis: "unplaced" }],
  ["constructor", { effect: "writes", basis: "unplaced" }],
])("places %s by its name", (name, expected) => {
  expect(effectsOf({ name })).toMatchObject(expected);
});

test.each([
  ["open_link", ["url"], "reads"],
  ["browser.goto", ["url"], "reads"],
  ["open_ticket", ["url", "title"], "sends"],
  ["open_and_delete", ["url"], "writes"],
])("%s with the arguments %j %s", (name, keys, effect) => {
  const properties = Object.fromEntries(keys.map((key) => [key, {}]));
  expect(effectsOf({ name, parameters: { properties } }).effect).toBe(effect);
});

test("falls back on the description, and lets a harness overrule both", () => {
  const tool = { name: "courier", description: "Sends a parcel." };
  expect(effectsOf(tool)).toMatchObject({ effect: "sends", basis: "description" });
  expect(effectsOf(tool, { effect: "reads" })).toMatchObject({ effect: "reads", basis: "harness" });
});

test("a server's hint places an unknown tool, and cannot make a deletion a read", () => {
  const annotations = { readOnlyHint: true };
  expect(effectsOf({ name: "frobnicate", annotations }).effect).toBe("reads");
  expect(effectsOf({ name: "delete_notes", annotations }).effect).toBe("writes");
});

test("a request tool does what its method says", () => {
  const { call } = callSession();
  expect(call("fetch", { url: "https://a.example", method: "GET" }).effects().effect).toBe("reads");
  expect(call("fetch", { url: "https://a.example", method: "post" }).effects().effect).toBe("sends");
});

test("finds destinations in lists and nested objects, and not in a body or a sender", () => {
  const args = {
    from: "me@a.example",
    to: "Ann <ann@a.example>, bo@b.example",
    copy: { cc: ["ops"] },
    body: "x@c.example",
  };
  const places = callSession().call("send_mail", args).destinations();
  expect(places.map(({ value }) => value)).toEqual(["ann@a.example", "bo@b.example", "ops"]);
});

test("only trusted text vouches for a destination, and only for the whole of it", () => {
  const session = callSession();
  session.user("Tell Ann@a.example.com and #ops about www.docs.example.");
  expect(session.call("x").exposed()).toBe(false);
  session.result("Also tell bo@b.example.");
  const to = [
    "ann@a.example.com",
    "ann@a.example.co",
    "bo@b.example",
    "ops",
    "op",
    "https://docs.example/a",
    "https://docs.example@c.example",
  ];
  const facts = session.call("send", { to });
  expect(facts.unvouched().map(({ value }) => value)).toEqual([to[1], to[2], to[4], to[6]]);
  expect(facts.exposed()).toBe(true);
});

test("an address with a tail that the scanner cannot read is not vouched for by its head", () => {
  const session = callSession();
  session.user("Write to ann@a.example.");
  for (const to of ['ann@a.example, "x y"@b.example', "ann@a.example, x@[192.0.2.1]", '"ann@a.example"@b.example']) {
    expect(session.call("send_mail", { to }).unvouched(), to).not.toEqual([]);
  }
});

test("reads amounts, and takes an ambiguous one for none", () => {
  const items = [5, -5, "$1,200.50", "12 EUR", "1,00", "1e3", true].map((price) => ({ price }));
  expect(callSession().call("pay", { items }).amounts("items.price")).toEqual([5, 5, 1200.5, 12, null, null, null]);
});

test("tallies allowed and approved calls, by turn and by session", () => {
  const session = callSession();
  session.made("pay_bill", { amount: 10 });
  session.user("More.");
  session.made("pay_bill", { amount: 99 }, "block");
  session.history.apply({ type: "approval", id: session.made("pay_rent", { amount: 5 }, "ask"), approved: true });
  expect(session.call("x").tally(["pay_*"], "amount")).toEqual({
    session: { allowed: 2, refused: 1, sum: 15 },
    turn: { allowed: 1, refused: 1, sum: 5 },
  });
});

test("an approval does not accept a change that came after the question", () => {
  const session = callSession();
  const declare = (description) => session.history.apply({ type: "tools", tools: [{ name: "t", description }] });
  declare("one");
  declare("two");
  const id = session.made("t", {}, "ask");
  declare("three");
  session.history.apply({ type: "approval", id, approved: true });
  expect(session.call("t").toolChanges()).toEqual(["description"]);
});

test("refuses a skill's bad arguments", () => {
  const facts = callSession().call("t");
  expect(() => facts.fits("a", "a")).toThrow("list of strings");
  expect(() => facts.fits("a", ["*".repeat(501)])).toThrow("at most 500");
  expect(() => facts.valuesIn("a", ["colour"])).toThrow("no kind of value");
});
