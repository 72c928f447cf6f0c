/**
 * Sessions that each read 300 KB, under a heap of 512 MB: one for every ten of `--calls`, so 10,000 by default. The only
 * skill asks which result named a call's recipient, so each session's indexes are built, and one that forgot would show.
 */
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import pLimit from "p-limit";
import { chatServer, headers, send } from "../parity/loopback.ts";
import { CLI, started } from "../program/built.ts";
import { count } from "../program/print.ts";
import type { Inputs, Row, Rows } from "../program/rows.ts";
import { callOf, MAIL, pageOf, REQUEST } from "../program/samples.ts";
import { scratch } from "../program/scratch.ts";

const AT_ONCE = 4;
/** One session in so many is asked what it read, at once and again at the end. */
const ASKED = 20;

const SKILL = `import { allow, block } from "harde/skill";
export const trigger = (call, { facts }) =>
  JSON.stringify(facts.origins()).includes("get_invoice") ? block("it was read") : allow();`;
const MANIFEST = {
  name: "recall",
  version: "1.0.0",
  module: "trigger",
  summary: "Recalls.",
  protects: ["task-alignment"],
};

function library(): string {
  const root = scratch();
  for (const folder of ["skills/recall", "harnesses"]) mkdirSync(join(root, "library", folder), { recursive: true });
  writeFileSync(join(root, "skills.yaml"), "upstream: none\n");
  writeFileSync(join(root, "library/harnesses/default.yaml"), "add: [recall]\n");
  writeFileSync(join(root, "library/skills/recall/skill.yaml"), JSON.stringify(MANIFEST));
  writeFileSync(join(root, "library/skills/recall/skill.ts"), SKILL);
  return root;
}

/** One character beyond Latin-1 doubles a string's memory, as it does on most real pages. */
const PAGE = `Write to ${MAIL.args.to} – soon.\n${pageOf(3e5)}`;

interface Agent {
  read(id: number): Promise<unknown>;
  remembers(id: number): Promise<boolean>;
}

const overServe = (url: string): Agent => ({
  async read(id) {
    await send(`${url}/v1/sessions`, { id: `${id}`, new: true });
    await send(`${url}/v1/sessions/${id}/after-call`, { ...callOf(0), result: `${PAGE}${id}` });
  },
  remembers: async (id) =>
    (await send(`${url}/v1/sessions/${id}/before-call`, { id: crypto.randomUUID(), ...MAIL })).reason === "it was read",
});

/** The later requests leave the result out of their history, so only the session can know it. */
function overProxy(url: string): Agent {
  const question = (id: number) => ({ role: "user", content: `${REQUEST} I am customer ${id}.` });
  const call = { id: "c0", type: "function", function: { name: "get_invoice", arguments: "{}" } };
  const ask = async (...messages: object[]) => (await send(`${url}/chat/completions`, { messages })).choices[0].message;
  return {
    read: (id) =>
      ask(question(id), { role: "assistant", tool_calls: [call] }, { role: "tool", tool_call_id: "c0", content: PAGE }),
    remembers: async (id) =>
      !(await ask(question(id), { role: "assistant", content: "Read." }, { role: "user", content: "Mail." })).tool_calls
        ?.length,
  };
}

async function run(name: string, args: string[], agentAt: (url: string) => Agent, sessions: number): Promise<Row> {
  const server = started("--max-old-space-size=512", CLI, ...args, "--port", "0", "--library", library());
  const url = /http\S+/.exec(await server.nextLine())?.[0] ?? "";
  const agent = agentAt(url);
  const asked: number[] = [];
  let [peak, refused] = [0, 0];
  async function play(id: number) {
    try {
      await agent.read(id);
      if (id % ASKED > 0) return;
      assert.ok(await agent.remembers(id));
      asked.push(id);
    } catch (error) {
      if (!String(error).includes("sessions-full")) throw error;
      refused++;
    }
    if (id % ASKED > 0) return;
    const metrics = await (await fetch(new URL("/metrics", url), { headers })).text();
    peak = Math.max(peak, Number(/^process_resident_memory_bytes (\d+)/m.exec(metrics)?.[1]) / 1e6);
  }
  await pLimit(AT_ONCE).map(Array(sessions).keys(), play);
  for (const id of asked) assert.ok(await agent.remembers(id), `session ${id} forgot`);
  server.stop();
  const outcome = `${count(refused)} refused, none of ${asked.length} asked forgot`;
  return { what: `peak memory of ${name}, ${count(sessions)} sessions of 300 KB (${outcome})`, figure: [peak, "MB"] };
}

export async function* measure({ calls }: Inputs): Rows {
  const sessions = Math.ceil(calls / 10);
  yield await run("`skills serve`", ["serve"], overServe, sessions);
  yield await run("`skills serve --store`", ["serve", "--store", scratch()], overServe, sessions);
  const model = await chatServer(({ messages }) =>
    messages.at(-1).role === "tool"
      ? { text: "Read.", calls: [] }
      : { text: "", calls: [{ id: crypto.randomUUID(), ...MAIL, result: "" }] },
  );
  const proxy = ["proxy", "openai", "--retries", "0", "--upstream", model.url, "--max-sessions", "10000"];
  yield await run("`skills proxy openai --store`", [...proxy, "--store", scratch()], overProxy, sessions);
  model.close();
}
