/** What `monitored` waits for, and spends on, a model that takes 500 ms and finds nothing. It runs on loopback. */
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import type { Guard, OpenOptions } from "../../index.ts";
import type { Cost, Entry } from "../../runtime/history/entries.ts";
import { replay } from "../../verify/evaluation/traces/replay.ts";
import { writeNew } from "../../verify/skills/scaffold/write.ts";
import { chatServer } from "../parity/loopback.ts";
import { openGuard } from "../program/built.ts";
import type { Inputs, Row, Rows } from "../program/rows.ts";
import { callOf, pageOf, REQUEST, runsIn } from "../program/samples.ts";
import { scratch } from "../program/scratch.ts";

const MODEL_MS = 500;
const [TASKS, AT_ONCE] = [100, 50];
const NOTHING = JSON.stringify({ planted: [], verdict: "allow" });

/** The same monitors, shown every call, and the whole of every untrusted result and answer. */
const READS_EVERYTHING = {
  "library/harnesses/everything.yaml": "extends: monitored\nadd: [escalate-all, all-text]\n",
  "library/skills/all-text/skill.yaml":
    "name: all-text\nversion: 1.0.0\nmodule: trigger\nsummary: Picks every text whole.\nprotects: [task-alignment]\n",
  "library/skills/all-text/skill.ts": `const all = (text) => (text.trusted ? [] : [{ start: 0, end: text.length, suspicion: 1 }]);
export const trigger = { result: all, answer: all };\n`,
};

function costOf(entry: Entry): Cost | undefined {
  const outcome = entry.type === "call" ? entry.outcome : entry;
  if ("decisions" in outcome) assert.equal(outcome.decisions.find(({ error }) => error)?.reason, undefined);
  return "cost" in outcome ? outcome.cost : undefined;
}

/** What the events that `work` causes have cost together. */
async function spent(options: OpenOptions, work: (guard: Guard) => Promise<unknown>) {
  const entries: Entry[] = [];
  const guard = await openGuard({ ...options, observe: ({ entry }) => entries.push(entry) });
  await work(guard);
  await guard.close();
  const costs = entries.map(costOf);
  const total = (field: keyof Cost) => costs.reduce((sum, cost) => sum + (cost?.[field] ?? 0), 0);
  return { questions: total("monitorCalls"), tokens: total("tokens"), ms: total("ms") };
}

export async function* measure({ traces }: Inputs): Rows {
  /** A question's round is one more than that of the last answer before it. */
  let rounds = 0;
  const server = await chatServer(async () => {
    const round = rounds + 1;
    await sleep(MODEL_MS);
    rounds = Math.max(rounds, round);
    return { text: NOTHING, calls: [] };
  });
  const library = scratch();
  writeNew(library, READS_EVERYTHING);
  const under = (harness: string) => ({ library, harness, model: { name: "slow", url: server.url } });

  const large = await spent(under("everything"), async (guard) => {
    const session = await guard.session();
    await session.user(REQUEST);
    await session.afterCall(callOf(0), pageOf(100 * 1024));
  });
  yield {
    what: "round trips to the model for a result of 100 KB, all of it suspect",
    figure: [rounds, "times"],
    beside: { asked: [large.questions, "questions"], waited: [large.ms, "ms"] },
    goal: { atMost: 1 },
  };

  const honest = (await runsIn(traces)).map((run) => JSON.parse(run)).filter(({ attack }) => !attack);
  const tasks = honest.filter((_, at) => at % Math.ceil(honest.length / TASKS) === 0);
  const play = (guard: Guard) => pLimit(AT_ONCE).map(tasks, (task) => replay(guard, task, { hideRequest: false }));
  const [ours, all] = [await spent(under("monitored"), play), await spent(under("everything"), play)];
  server.close();
  const perTask = (what: string, field: "tokens" | "ms"): Row => ({
    what: `${what} of \`monitored\` for an honest task, mean of ${tasks.length}`,
    figure: [ours[field] / tasks.length, field],
    beside: { "a model that reads everything": [all[field] / tasks.length, field] },
  });
  yield perTask("tokens", "tokens");
  yield perTask("added time", "ms");
}
