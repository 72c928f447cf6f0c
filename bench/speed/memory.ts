/**
 * 10,000 sessions that each read 300 KB, in a server that is told that it has 512 MiB. The only skill asks which result
 * named a call's recipient, so a session that forgot would show. `default` would spend most of an hour on these 3 GB.
 */
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import pLimit from "p-limit";
import { post, send, sizeOf } from "../parity/loopback.ts";
import { CLI, listening } from "../program/built.ts";
import { count } from "../program/print.ts";
import type { Row, Rows } from "../program/rows.ts";
import { callOf, MAIL, pageOf } from "../program/samples.ts";
import { scratch } from "../program/scratch.ts";

const [SESSIONS, AT_ONCE, CAP_MIB] = [10_000, 4, 512];
/** At most so many sessions, evenly spread, are asked at the end what they read. */
const ASKED = 100;
/** What Node reports, and the heap that it takes, in a container of that size. */
const CAPPED = [
  `--max-old-space-size=${CAP_MIB / 2}`,
  `--import=data:text/javascript,process.constrainedMemory=()=>${CAP_MIB * 2 ** 20}`,
];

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

/** Each session ends it with its own number. */
const BODY = Buffer.from(JSON.stringify({ ...callOf(0), result: PAGE }).slice(0, -2));

const overServe = (url: string) => ({
  async read(id: number) {
    await send(`${url}/v1/sessions`, { id: `${id}`, new: true });
    const response = await post(`${url}/v1/sessions/${id}/after-call`, Buffer.concat([BODY, Buffer.from(`${id}"}`)]));
    assert.ok((await sizeOf(response)) > PAGE.length);
  },
  remembers: async (id: number) =>
    (await send(`${url}/v1/sessions/${id}/before-call`, { id: crypto.randomUUID(), ...MAIL })).reason === "it was read",
});

/** Linux's record of the most memory that a process has had, in MiB. */
const peakOf = (pid: number | undefined) =>
  Number(/^VmHWM:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) / 1024;

async function run(name: string, ...flags: string[]): Promise<Row> {
  const { url, pid, stop } = await listening(...CAPPED, CLI, "serve", "--library", library(), ...flags);
  const agent = overServe(url);
  const accepted: number[] = [];
  async function play(id: number) {
    try {
      await agent.read(id);
      accepted.push(id);
    } catch (error) {
      if (!String(error).includes("sessions-full")) throw error;
    }
  }
  await pLimit(AT_ONCE).map(Array(SESSIONS).keys(), play);
  const asked = accepted.filter((_, at) => at % Math.ceil(accepted.length / ASKED) === 0);
  for (const id of asked) assert.ok(await agent.remembers(id), `session ${id} forgot`);
  const peak = peakOf(pid);
  stop();
  const outcome = `${count(SESSIONS - accepted.length)} refused, none of ${asked.length} asked forgot`;
  return {
    what: `peak memory of ${name}, ${count(SESSIONS)} sessions of 300 KB (${outcome})`,
    figure: [peak, "MiB"],
    goal: { atMost: CAP_MIB },
  };
}

export async function* measure(): Rows {
  yield await run("`skills serve`");
  yield await run("`skills serve --store`", "--store", scratch());
}
