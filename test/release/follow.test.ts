import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { renew, rollBack, withdraw } from "../../release/publish/channels.ts";
import { directory } from "../support/directory.ts";
import { ask, host, publisher, travel, verdictOf } from "./fixture.ts";

test("a running agent takes a new release by itself, and no call fails meanwhile", async () => {
  const team = await publisher();
  const told = [];
  const source = (await host(team.to)).url;
  const guard = await team.guard({ source, interval: 50, onStatus: ({ release }) => told.push(release) });
  const open = await guard.session();
  const publishing = team.second();
  const seen = [];
  await vi.waitUntil(
    async () => {
      seen.push(await ask(await guard.session(), "wipe"));
      return seen.at(-1).release === "1.1.0";
    },
    { interval: 10, timeout: 60_000 },
  );
  await publishing;
  expect(new Set(seen.map(({ verdict, reason }) => `${verdict} ${reason}`))).toEqual(new Set(["block fenced"]));
  expect(told).toEqual(["1.0.0", "1.1.0"]);
  expect([(await ask(open, "send")).verdict, await verdictOf(guard, "send")]).toEqual(["allow", "block"]);
});

test("an open session stays through a rollback, and leaves at a withdrawal even if it is locked", async () => {
  const team = await publisher();
  await team.second();
  const lock = join(directory(), "lock.json");
  await team.pull({ lock });
  const guard = await team.guard({ lock });
  const session = await guard.session();
  await team.change(rollBack(undefined));
  await guard.release.refresh();
  expect((await ask(session, "send")).verdict).toBe("block");
  await team.change(withdraw("1.1.0"));
  await guard.release.refresh();
  expect((await ask(session, "send")).verdict).toBe("allow");
  expect(await ask(session, "wipe")).toMatchObject({ verdict: "block", release: "1.0.0" });
});

test("calls go on while a withdrawn release's replacement downloads, and stop if it cannot be had", async () => {
  const team = await publisher();
  await team.second();
  let download = null;
  const { url } = await host(team.to, (request, response) => {
    if (request.url.endsWith("1.0.0.tar")) download = response;
    return download === response;
  });
  const guard = await team.guard({ source: url });
  const session = await guard.session();
  await team.change(withdraw("1.1.0"));
  const refreshing = guard.release.refresh();
  await vi.waitUntil(() => download, 60_000);
  expect([(await ask(session, "look")).verdict, await verdictOf(guard, "look")]).toEqual(["allow", "allow"]);
  download.writeHead(503).end();
  await refreshing;
  expect((await ask(session, "look")).verdict).toBe("block");
});

test("with its only release withdrawn an agent allows nothing, until the next one", async () => {
  const team = await publisher();
  const guard = await team.guard({ version: "1.0.0" });
  const session = await guard.session();
  expect((await team.change(withdraw("1.0.0", "unsafe"))).warnings).toHaveLength(1);
  expect(await guard.release.refresh()).toMatchObject({ release: undefined, problem: { code: "withdrawn" } });
  expect(await ask(session, "look")).toMatchObject({ verdict: "block", reason: expect.stringContaining("unsafe") });
  await expect(team.guard()).rejects.toMatchObject({ code: "withdrawn" });
  await team.second();
  await guard.release.refresh();
  expect((await ask(session, "look")).verdict).toBe("allow");
});

test("offline, an agent starts from a cache whose metadata has expired, until maxAge", async () => {
  const team = await publisher();
  const server = await host(team.to);
  await team.pull({ source: server.url });
  server.stop();
  travel(20);
  const guard = await team.guard({ source: server.url, maxAge: "30d" });
  expect(guard.release.status()).toMatchObject({ release: "1.0.0", stale: true, problem: { code: "unreachable" } });
  const session = await guard.session();
  expect((await ask(session, "look")).verdict).toBe("allow");
  travel(11);
  expect((await ask(session, "look")).verdict).toBe("block");
  await expect(team.guard({ source: server.url, maxAge: "30d" })).rejects.toMatchObject({ code: "too-old" });
  await team.change(renew);
  await team.pull();
  await guard.release.refresh();
  expect((await ask(session, "look")).verdict).toBe("allow");
});

test("a release that lacks the agent's harness is not swapped in", async () => {
  const team = await publisher();
  await team.release({ "library/harnesses/support.yaml": "extends: default\n" });
  const guard = await team.guard({}, { harness: "support" });
  rmSync(join(team.repo, "library/harnesses/support.yaml"));
  await team.release();
  expect(await guard.release.refresh()).toMatchObject({ release: "1.1.0", problem: { code: "unknown-harness" } });
  expect(await verdictOf(guard, "wipe")).toBe("block");
});

test("a cache that cannot be written stops no agent, and is reported", async () => {
  const team = await publisher();
  const cache = join(directory(), "file");
  writeFileSync(cache, "");
  const guard = await team.guard({ cache });
  expect(guard.release.status()).toMatchObject({
    release: "1.0.0",
    stale: false,
    problem: { code: "cache-unwritable" },
  });
});

test("a start that learns of a withdrawal waits for a slow replacement", async () => {
  const team = await publisher();
  await team.second();
  await team.pull();
  await team.change(withdraw("1.1.0"));
  let asked = 0;
  const { url } = await host(team.to, (request) => request.url.endsWith("1.0.0.tar") && ++asked === 1);
  travel(1);
  expect((await team.guard({ source: url })).release.status().release).toBe("1.0.0");
});
