/** Whole conversations, a file each, with stand-ins for their secrets. */
import { hash } from "node:crypto";
import { readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import type { Entry, LogEvent } from "../guard/types.ts";
import { standInKey } from "../privacy/key.ts";
import { mapLeaves } from "../privacy/strings.ts";
import type { Substitutions } from "../privacy/substitutions.ts";
import { appendLine } from "./append.ts";

const SWEEP_MS = 10 * 60_000;
const CONVERSATION = /^[\da-f]{64}\.jsonl$/;

const captureDirectory = (log: string): string => `${log}.capture`;
export const captureFile = (log: string, session: string): string =>
  join(captureDirectory(log), `${hash("sha256", session)}.jsonl`);

/** Decisions are in the log already, and a skill's memory is worked out again in a replay. */
function disguised(entry: Entry, secrets: Substitutions): Entry | undefined {
  const hide = <T>(value: T) => mapLeaves(value, (text) => secrets.apply(text));
  switch (entry.type) {
    case "memory":
      return undefined;
    case "call": {
      const outcome = { verdict: entry.outcome.verdict, decisions: [] };
      return { ...entry, call: { ...entry.call, args: hide(entry.call.args) }, outcome };
    }
    case "passage":
      return { ...entry, passage: { ...entry.passage, text: hide(entry.passage.text), removed: [] }, decisions: [] };
    case "answer":
      return { ...entry, text: hide(entry.text), decisions: [] };
    case "context":
      return { ...entry, context: hide(entry.context) };
    default:
      return entry;
  }
}

async function sweep(directory: string, days: number, bytes: number): Promise<void> {
  const files = [];
  for (const name of (await readdir(directory)).filter((one) => CONVERSATION.test(one))) {
    // Another process may have swept it meanwhile.
    const found = await stat(join(directory, name)).catch(() => undefined);
    if (found) files.push({ name, size: found.size, time: found.mtimeMs });
  }
  let total = 0;
  for (const { name, size, time } of files.sort((a, b) => b.time - a.time)) {
    total += size;
    if (total > bytes || Date.now() - time > days * 86_400_000) await rm(join(directory, name), { force: true });
  }
}

export async function openCapture(log: string, days: number, bytes: number, onError: (error: unknown) => void) {
  const directory = captureDirectory(log);
  const key = standInKey(directory);
  let sweeping = sweep(directory, days, bytes);
  await sweeping;
  let unswept = 0;
  function sweepAgain() {
    unswept = 0;
    sweeping = sweeping.then(() => sweep(directory, days, bytes)).catch(onError);
  }
  const timer = setInterval(sweepAgain, SWEEP_MS).unref();
  return {
    key,
    write({ session, entry }: LogEvent, record: string | undefined, secrets: Substitutions): void {
      const kept = disguised(entry, secrets);
      if (kept) unswept += appendLine(captureFile(log, session), { format: 1, record, entry: kept });
      if (unswept > bytes / 10) sweepAgain();
    },
    async close(): Promise<void> {
      clearInterval(timer);
      await sweeping;
    },
  };
}
