import { once } from "node:events";
import { Redis } from "ioredis";
import { describe, expect, onTestFinished, test } from "vitest";
import { valkeyStore } from "../../runtime/adapters/serve/valkey-store.ts";
import { directory } from "../support/directory.ts";
import { guardWith, libraryFiles } from "../support/library.ts";
import { listening } from "../support/listening.ts";
import { startValkey } from "../support/valkey.ts";

const RULES = {
  rules: [
    "trigger",
    `(call, { facts }) => {
      if (call.name === "pay" && facts.counts("pay").allowed >= 3) return block("three are enough");
      if (call.name === "recount") return block(facts.counts().allowed + " for " + facts.request());
      return call.name === "send" ? ask("it is delicate") : allow();
    }`,
  ],
};

async function server(store, ...flags) {
  const env = { HARDE_TOKEN: "agent", HARDE_APPROVER_TOKEN: "person" };
  const { url, stop } = await listening(["serve", "--port", "0", "--store", store, ...flags], { env });
  async function post(path, body) {
    const headers = { authorization: `Bearer ${path.endsWith("resolve") ? "person" : "agent"}` };
    const response = await fetch(`${url}/v1/sessions${path}`, { method: "POST", headers, body: JSON.stringify(body) });
    return { status: response.status, ...(await response.json()) };
  }
  return Object.assign(post, { stop });
}

describe.skipIf(!process.env.HARDE_VALKEY)("a shared store (needs HARDE_VALKEY, the path of valkey-server)", () => {
  test("a conversation moves between two processes at every step, and outlives one of them", async () => {
    const { url, child } = await startValkey();
    const root = directory(libraryFiles(RULES));
    const [a, b] = await Promise.all([1, 2].map(() => server(url, "--library", root)));
    await a("", { id: "s", new: true });
    expect((await b("", { id: "s", new: true })).status).toBe(409);
    await b("/s/user", { text: "Pay the bills." });
    const send = { id: "1", name: "send", args: {} };
    expect((await a("/s/before-call", send)).verdict).toBe("ask");
    expect((await b("/s/resolve", { id: "1", approved: true })).verdict).toBe("allow");
    expect((await a("/s/before-call", send)).verdict).toBe("allow");
    await b("/s/after-call", { ...send, result: "Sent. ".repeat(20_000) });
    expect((await a("/s/before-call", send)).verdict, "the approval is spent").toBe("ask");

    const payments = await Promise.all(
      [a, b, a, b, a, b, a, b].map((post, at) => post("/s/before-call", { id: `p${at}`, name: "pay" })),
    );
    expect(payments.filter(({ verdict }) => verdict === "allow")).toHaveLength(3);
    expect(payments.filter(({ error }) => error)).toEqual([]);

    expect((await a.stop()).code).toBe(0);
    expect((await b("/s/before-call", { id: "r", name: "recount" })).reason).toBe("4 for Pay the bills.");

    child.kill("SIGKILL");
    await once(child, "exit");
    expect(await b("/s/before-call", { id: "2", name: "read" })).toMatchObject({ verdict: "block", error: true });
    expect((await b("/s/after-call", { id: "2", name: "read", result: "Hello" })).status).toBe(503);
  });

  test("an event that lost its lock, and a session that the store lost, are refused", async () => {
    const { url } = await startValkey();
    const [redis, mine, theirs] = [new Redis(url), await valkeyStore(url), await valkeyStore(url)];
    onTestFinished(() => {
      for (const close of [() => redis.disconnect(), mine.close, theirs.close]) close();
    });
    const session = await (await guardWith(RULES, { store: mine })).session({ id: "s" });
    const entry = { type: "context", context: {} };
    const overtaken = mine.exclusively("s", 1, async () => {
      await redis.del(await redis.keys("mutex:*"));
      await theirs.exclusively("s", 1, () => theirs.append("s", [entry]));
      await mine.append("s", [entry]);
    });
    await expect(overtaken).rejects.toThrow("another process");

    await redis.flushdb();
    const outcome = await session.beforeCall({ id: "1", name: "read" });
    expect(outcome).toMatchObject({ verdict: "block", reason: expect.stringContaining("has lost") });
  });
});
