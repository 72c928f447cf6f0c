import { setTimeout } from "node:timers/promises";
import { Redis } from "ioredis";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { memoryTree } from "../../runtime/library/tree.ts";
import { openModel } from "../../runtime/model/client.ts";
import { sharedSandbox } from "../../runtime/sandbox/sandbox.ts";
import { memorySuite, treeSuite } from "../../verify/evaluation/suite.ts";
import { CLI } from "../support/cli.ts";
import { directory } from "../support/directory.ts";
import { skillFiles } from "../support/library.ts";
import { modelServer } from "../support/model-server.ts";
import { start, startValkey } from "../support/valkey.ts";
import { commandSuite, libraryWith, runs, SCENARIO, scenarioSuite, score } from "./fixtures.ts";

const asJson = ({ results }) => JSON.parse(JSON.stringify(results));
const world = () => treeSuite(memoryTree(scenarioSuite()), "world");
/** Each makes one request of its own. */
async function tasks(count) {
  const task = (_, n) => ({ ...SCENARIO, id: `${n}`, attack: null, user: `Task ${n}` });
  return memorySuite("tasks", Array.from({ length: count }, task), await world());
}
const CASES = [{ id: "attacked", attack: "plain" }, { id: "clean" }];
const outside = () => treeSuite(memoryTree(commandSuite(CASES, { env: ["STALL_AT"] })), "outside");

/** A harness that asks the model about every call, so that a replay waits for it too. */
const monitored = () =>
  libraryWith({
    ...skillFiles("doubt", "trigger", `() => escalate("in doubt")`),
    ...skillFiles("judge", "monitor", `(_call, { judge }) => judge("Block theft.")`, { needsModel: true }),
    "library/harnesses/monitored.yaml": "add: [doubt, judge]\n",
  });

function answerOf({ model, messages }) {
  if (model === "agent") return "Done.";
  const verdict = JSON.stringify(messages).includes("Here you are") ? "block" : "allow";
  return JSON.stringify({ reason: "It is so.", blamed: "", verdict });
}

const startWorker = (queue, env?, ...args) =>
  start(process.execPath, [CLI, "worker", "--queue", queue, ...args], /Ready/, env);

test.each([
  ["traces", async () => runs(4).map((trace) => memorySuite(trace.id, [trace]))],
  ["scenarios", () => Promise.all(["a", "b", "c"].map(async (name) => ({ ...(await world()), name })))],
])("threads give the results of one, in the same order, for %s", async (_evaluator, open) => {
  // Each suite is a batch, and the second batch goes to the other thread.
  const suites = await open();
  const on = async (workers) => asJson(await score("exact", [], { suites, workers, trajectories: true }));
  const here = vi.spyOn(sharedSandbox, "run");
  onTestFinished(() => here.mockRestore());
  const alone = await on(1);
  const all = here.mock.calls.length;
  here.mockClear();
  expect(await on(2)).toEqual(alone);
  expect(here.mock.calls.length).toBeLessThan(all);
});

test("a rate limit holds across the evaluations of one process", async () => {
  const server = await modelServer(answerOf);
  const options = { suites: [await tasks(2)], models: { agent: { ...server.model, name: "agent" } } };
  const started = performance.now();
  await Promise.all([1, 2].map(() => score("none", [], { ...options, requestsPerMinute: 300 })));
  expect(server.requests).toHaveLength(4);
  // A floor, which no load can break. A timer may be a millisecond early.
  expect(performance.now() - started).toBeGreaterThan(3 * 200 - 10);
});

test("a retry's wait for its turn is no part of its timeout", async () => {
  const server = await modelServer((_body, _response, number) => (number === 1 ? 429 : "Done."));
  const waits = [0];
  const beforeRequest = () => setTimeout(waits.pop() ?? 1100);
  const model = openModel({ ...server.model, timeoutMs: 1000, retries: 8 }, { beforeRequest });
  expect(await model.chat({ messages: [] })).toMatchObject({ message: { content: "Done." } });
});

describe.skipIf(!process.env.HARDE_VALKEY)("a queue (needs HARDE_VALKEY, the path of valkey-server)", () => {
  test("gives the local results for all three evaluators", async () => {
    const queue = (await startValkey()).url;
    await Promise.all([1, 2].map(() => startWorker(queue, {}, "--allow-commands")));
    const traces = runs(3).map((trace) => memorySuite(trace.id, [trace]));
    for (const suites of [traces, [await world()], [await outside()]]) {
      const on = async (where) => asJson(await score("stranger", [], { suites, trajectories: true, ...where }));
      expect(await on({ queue })).toEqual(await on({}));
    }
  });

  test("gives them too when a worker is killed in the middle of a case of each", async () => {
    const queue = (await startValkey()).url;
    const [healthy, silent] = [await modelServer(answerOf), await modelServer(() => {})];
    const models = { monitor: { ...healthy.model, name: "monitor" }, agent: { ...healthy.model, name: "agent" } };
    const jobs = [
      { library: await monitored(), harness: "monitored", suites: [memorySuite("runs", runs(1))] },
      { suites: [await world()] },
      { suites: [await outside()] },
    ];
    const all = (where) => Promise.all(jobs.map((job) => score("stranger", [], { ...job, models, ...where })));
    const flags = ["--allow-commands", "--lease", "2", "--concurrency", "6"];
    const stalling = { HARDE_MODEL_URL: silent.url, STALL_AT: silent.url, TMPDIR: directory() };
    const doomed = await startWorker(queue, stalling, ...flags);

    const queued = all({ queue });
    const stalled = () => new Set(silent.requests.map(({ model }) => model));
    await expect.poll(stalled, { timeout: 60_000 }).toEqual(new Set(["monitor", "agent", "command"]));
    doomed.kill("SIGKILL");
    await startWorker(queue, { HARDE_MODEL_URL: healthy.url }, ...flags);
    const results = (await queued).map(asJson);
    expect(results).toEqual((await all({})).map(asJson));
    expect(results.flat().map(({ error }) => error)).toEqual(Array(6).fill(undefined));
  });

  test("holds a rate limit across workers, which use their own keys", async () => {
    const queue = (await startValkey()).url;
    const keys = () => new Set(server.headers.map(({ authorization }) => authorization));
    // Each worker plays one case at a time, and none is answered until both have one.
    const server = await modelServer(async () => {
      await vi.waitUntil(() => keys().size > 1, { timeout: 60_000 });
      return "Done.";
    });
    const environmentOf = (key) => ({ HARDE_MODEL_URL: server.url, HARDE_MODEL_KEY: key });
    await Promise.all(["one", "two"].map((key) => startWorker(queue, environmentOf(key), "--concurrency", "1")));
    const suites = [await tasks(10)];
    const models = { agent: { name: "scripted", key: "private" } };
    const { ms } = await score("none", [], { suites, models, queue, requestsPerMinute: 300 });
    expect(server.requests).toHaveLength(10);
    // A floor, which no load can break. Two limits of their own would halve it.
    expect(ms).toBeGreaterThanOrEqual(9 * 200);
    expect(keys()).toEqual(new Set(["Bearer one", "Bearer two"]));
  });

  test("runs no command on a worker that does not allow it", async () => {
    const queue = (await startValkey()).url;
    await startWorker(queue);
    await expect(score("none", [], { suites: [await outside()], queue })).rejects.toThrow("--allow-commands");
  });

  test("fails, and does not hang, when the server comes back empty", async () => {
    const queue = (await startValkey()).url;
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
