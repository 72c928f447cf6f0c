import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { Sessions } from "../../runtime/adapters/serve/sessions.ts";
import { guardWith } from "../support/library.ts";

const PAYMENT = { id: "1", name: "pay", args: {} };

/** The sessions of a server whose store runs `gate.pass` before each write. */
async function withStore(options = {}) {
  const saved = new Map();
  const gate = { pass: async (): Promise<unknown> => {} };
  const store = {
    load: async (id) => [...(saved.get(id) ?? [])],
    append: (id, entries) => gate.pass().then(() => void saved.set(id, [...(saved.get(id) ?? []), ...entries])),
  };
  const guard = await guardWith({ hold: ["trigger", `() => ask("a payment")`] }, { store });
  const sessions = new Sessions(guard, { store, ...options });
  await sessions.open({ id: "a", context: { role: "admin" } });
  return { sessions, gate, use: (work) => sessions.use("a", [], work) };
}

test.each([
  ["deleted", (sessions) => sessions.drop("a"), "admin"],
  ["given another context", (sessions) => sessions.open({ id: "a", context: { role: "guest" } }), "guest"],
])("a session that is %s while it reads a text goes on with that text", async (_how, leave, role) => {
  const { sessions, gate, use } = await withStore();
  let finish = (_: unknown) => {};
  const slow = new Promise((resolve) => (finish = resolve));
  gate.pass = () => slow;
  const under = [use((session) => session.input("A stranger's page."))];
  for (const next of [() => leave(sessions), () => use((session) => session.save())]) {
    await setImmediate();
    under.push(next());
  }
  await setImmediate();
  finish(undefined);
  await Promise.all(under);
  const { entries } = (await use((session) => session.save())) as { entries };
  expect(entries.map((entry) => entry.passage?.text)).toContain("A stranger's page.");
  expect(entries.findLast((entry) => entry.type === "context").context).toEqual({ role });
});

test.each(["before", "after"])("an approval stays spent if the store recovers %s its session leaves", async (when) => {
  const { sessions, gate, use } = await withStore();
  const { pass } = gate;
  await use((session) => session.beforeCall(PAYMENT));
  await use((session) => session.resolve("1", true));
  gate.pass = () => Promise.reject(new Error("disk full"));
  await use((session) => session.afterCall(PAYMENT, "paid"));
  if (when === "before") gate.pass = pass;
  await sessions.drop("a");
  if (when === "after") await expect(use((session) => session.beforeCall(PAYMENT))).rejects.toThrow("disk full");
  gate.pass = pass;
  expect(await use((session) => session.beforeCall(PAYMENT))).toMatchObject({ verdict: "ask" });
});
