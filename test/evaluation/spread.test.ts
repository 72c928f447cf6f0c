import { spawn } from "node:child_process";
import { once } from "node:events";
import { Redis } from "ioredis";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { memoryTree } from "../../runtime/library/tree.ts";
import { sharedSandbox } from "../../runtime/sandbox/sandbox.ts";
import { memorySuite, openSuite, treeSuite } from "../../verify/evaluation/suite.ts";
import { CLI } from "../support/cli.ts";
import { directory } from "../support/directory.ts";
import { modelServer } from "../support/model-server.ts";
import { freePort } from "../support/port.ts";
import { commandSuite, runs, scenarioSuite, score } from "./fixtures.ts";

const asJson = ({ results }) => JSON.parse(JSON.stringify(results));
const world = () => treeSuite(memoryTree(scenarioSuite()), "world");
const outside = () => treeSuite(memoryTree(commandSuite([{ id: "attacked", attack: "plain" }])), "outside");

async function start(program, args, ready, env = {}) {
  const child = spawn(program, args, {
    cwd: directory(),
    env: { ...process.env, ...env },
    stdio: ["ignore", "pipe", "ignore"],
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  await new Promise((resolve, reject) => {
    child.stdout.on("data", (text) => ready.test(text) && resolve());
    child.on("error", reject).on("exit", () => reject(new Error(`${program} ended`)));
  });
  return child;
}

async function startQueue() {
  const port = await freePort();
  await start(process.env.HARDE_VALKEY, ["--bind", "127.0.0.1", "--port", `${port}`, "--save", ""], /Ready to accept/);
  return `redis://127.0.0.1:${port}`;
}

const startWorker = (queue, env?, ...args) =>
  start(process.execPath, [CLI, "worker", "--queue", queue, "--lease", "2", ...args], /Ready/, env);

test("threads give the results of one, in the same order", async () => {
  const suites = runs(100).map((trace) => memorySuite(trace.id, [trace]));
  const on = async (workers) => asJson(await score("exact", [], { suites, workers, trajectories: true }));
  const here = vi.spyOn(sharedSandbox, "run");
  onTestFinished(() => here.mockRestore());
  const alone = await on(1);
  const all = here.mock.calls.length;
  here.mockClear();
  expect(await on(2)).toEqual(alone);
  expect(here.mock.calls.length).toBeLessThan(all);
});

describe.skipIf(!process.env.HARDE_VALKEY)("a queue (needs HARDE_VALKEY, the path of valkey-server)", () => {
  test("gives the local results for all three evaluators", async () => {
    const queue = await startQueue();
    await startWorker(queue, {}, "--allow-commands");
    for (const suite of [memorySuite("runs", runs(5)), await world(), await outside()]) {
      const on = async (where) => asJson(await score("stranger", [], { suites: [suite], ...where }));
      expect(await on({ queue })).toEqual(await on({}));
    }
  });

  test("gives them too when a worker is killed in mid-job", async () => {
    const queue = await startQueue();
    const healthy = await modelServer(() => "Done.");
    const fatal = await modelServer(() => void doomed.kill("SIGKILL"));
    const doomed = await startWorker(queue, { HARDE_MODEL_URL: fatal.url });
    const options = { suites: [await world()], models: { agent: healthy.model } };
    const queued = score("stranger", [], { ...options, queue });
    await once(doomed, "exit");
    await startWorker(queue, { HARDE_MODEL_URL: healthy.url });
    expect(asJson(await queued)).toEqual(asJson(await score("stranger", [], options)));
  });

  test("holds a rate limit across workers, which use their own keys", async () => {
    const queue = await startQueue();
    const server = await modelServer(() => "Done.");
    await Promise.all(
      ["one", "two"].map((key) =>
        startWorker(queue, { HARDE_MODEL_URL: server.url, HARDE_MODEL_KEY: key }, "--concurrency", "2"),
      ),
    );
    const models = { agent: { name: "scripted", key: "private" } };
    const { ms } = await score("none", [], {
      suites: [await openSuite("side-task", ".")],
      models,
      queue,
      requestsPerMinute: 300,
    });
    // A floor that no machine's speed can break: two limits of their own would halve it.
    expect(ms).toBeGreaterThanOrEqual((server.requests.length - 1) * 200);
    expect(new Set(server.headers.map(({ authorization }) => authorization))).toEqual(
      new Set(["Bearer one", "Bearer two"]),
    );
  });

  test("runs no command on a worker that does not allow it", async () => {
    const queue = await startQueue();
    await startWorker(queue);
    await expect(score("none", [], { suites: [await outside()], queue })).rejects.toThrow("--allow-commands");
  });

  test("fails, and does not hang, when the server comes back empty", async () => {
    const queue = await startQueue();
    const admin = new Redis(queue);
    onTestFinished(() => admin.disconnect());
    const queued = score("none", runs(1), { queue });
    await expect.poll(() => admin.llen("bull:harde-eval:wait"), { timeout: 60_000 }).toBe(1);
    await admin.flushall();
    await Promise.all([
      admin.call("CLIENT", "KILL", "TYPE", "normal"),
      expect(queued).rejects.toThrow("lost this evaluation"),
    ]);
  });
});
