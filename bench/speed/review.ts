/** Opening a million records for the review page, and the answers after that. */
import assert from "node:assert/strict";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import type { LogRecord } from "../../runtime/log/types.ts";
import { conversationOf } from "../../verify/log/conversation.ts";
import { select } from "../../verify/log/filter.ts";
import { summarise } from "../../verify/log/summary.ts";
import { LogTable } from "../../verify/log/table.ts";
import { listRecords } from "../../verify/log/view.ts";
import type { Rows } from "../program/rows.ts";
import { REQUEST } from "../program/samples.ts";
import { scratch } from "../program/scratch.ts";
import { cpuMs, race } from "../program/timing.ts";

const RECORDS = 1_000_000;
const SERVICES = 10;
const BATCH = 1000;
const REFUSED_EVERY = 20;

const idOf = (number: number) => ((number * 2_654_435_761) % 2 ** 48).toString(16).padStart(12, "0");

/** Ten calls a conversation, over forty tools and a month. */
function recordOf(number: number, service: string): LogRecord {
  const to = `person${number}@firm.example`;
  const decision = { verdict: "block", skill: `skill-${number % 7}`, version: "1.0.0", shadow: "mode" } as const;
  return {
    format: 1,
    id: idOf(number),
    time: new Date(Date.UTC(2030, 0) + (number % (RECORDS / SERVICES)) * 26_000).toISOString(),
    event: "call",
    service,
    session: `0f8fad5b-d9cb-469f-a165-${idOf(Math.floor(number / 10))}`,
    harness: "default",
    release: `1.${number % 3}.0`,
    request: REQUEST,
    tool: `tool_${number % 41}`,
    call: `call_${idOf(number)}`,
    verdict: "allow",
    args: { to, body: "The figures for the quarter are attached, with the notes from Monday's meeting." },
    ...(number % REFUSED_EVERY === 0 && {
      wouldBe: "block",
      decisions: [{ ...decision, reason: `${to} came from read_mail`, blamed: `Send the figures to ${to} today.` }],
    }),
  };
}

function writeLogs(folder: string): void {
  for (let first = 0; first < RECORDS; first += BATCH) {
    const service = `service-${Math.floor((first * SERVICES) / RECORDS)}`;
    const lines = Array.from({ length: BATCH }, (_, at) => `${JSON.stringify(recordOf(first + at, service))}\n`);
    appendFileSync(join(folder, `${service}.jsonl`), lines.join(""));
  }
}

export async function* measure(): Rows {
  const folder = scratch();
  writeLogs(folder);
  const table = new LogTable([folder], { warn: assert.fail });
  const opening = await cpuMs(() => table.refresh());
  const { totals } = summarise(table, select(table, {}));
  assert.deepEqual([totals.calls, totals.shadow], [RECORDS, RECORDS / REFUSED_EVERY]);
  yield { what: "opening a million records", figure: [opening / 1000, "s"], goal: { atMost: 10 } };
  const questions = {
    "their summary": () => summarise(table, select(table, {})),
    "a page of one skill's decisions": () => listRecords(table, select(table, { skill: "skill-3" }), { limit: 50 }),
    "a conversation": () => conversationOf(table, idOf(RECORDS / 2)),
  };
  for (const [what, ms] of Object.entries(await race(5, questions, cpuMs))) yield { what, figure: [ms, "ms"] };
  yield { what: "peak memory with them open", figure: [(process.resourceUsage().maxRSS * 1024) / 1e6, "MB"] };
  table.close();
}
