/** Whole conversations, a file each, with stand-ins for their secrets. */
import { hash } from "node:crypto";
import { readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import type { Decision, Entry, LogEvent } from "../guard/types.ts";
import { standInKey } from "../privacy/key.ts";
import type { Secrets } from "../privacy/secrets.ts";
import type { Span } from "../skill/index.ts";
import { append, lineOf } from "./append.ts";

const SWEEP_MS = 10 * 60_000;
const CONVERSATION = /^[\da-f]{64}\.jsonl$/;

const captureDirectory = (log: string): string => `${log}.capture`;
export const captureFile = (log: string, session: string): string =>
  join(captureDirectory(log), `${hash("sha256", session)}.jsonl`);

/** Offsets hold as long as the stand-ins are as long as the values, which all but a few encoded ones are. */
function disguisedText({ text: real, removed = [] }: { text: string; removed?: Span[] | undefined }, secrets: Secrets) {
  const text = secrets.replaced(real);
  return {
    text,
    removed: text.length === real.length ? removed.map(({ start, end }) => ({ start, end, reason: "" })) : [],
  };
}

/** Reasons are in the log already, and a skill's memory and its doubts are worked out again in a replay. */
function disguised(entry: Entry, secrets: Secrets): Entry | undefined {
  const blames = (decisions: Decision[]) =>
    decisions.flatMap(({ blamed, ...decision }) =>
      blamed ? { ...decision, reason: "", blamed: { ...blamed, text: secrets.replaced(blamed.text) } } : [],
    );
  switch (entry.type) {
    case "start":
    case "approval":
      return entry;
    case "call": {
      const outcome = { verdict: entry.outcome.verdict, decisions: blames(entry.outcome.decisions) };
      return { ...entry, call: { ...entry.call, args: secrets.replaced(entry.call.args) }, outcome };
    }
    case "passage": {
      const { source, from, call, trusted, withheld } = entry.passage;
      const passage = { source, from, call, trusted, withheld, ...disguisedText(entry.passage, secrets) };
      return { ...entry, passage, decisions: blames(entry.decisions) };
    }
    case "answer":
      return { ...entry, ...disguisedText(entry, secrets), decisions: blames(entry.decisions) };
    case "context":
      return { ...entry, context: secrets.replaced(entry.context) };
    case "tools":
      return { ...entry, tools: entry.tools.map(({ name, ...rest }) => ({ name, ...secrets.replaced(rest) })) };
    default:
      return undefined;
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
    write({ session, entry }: LogEvent, record: string | undefined, secrets: Secrets): void {
      const kept = disguised(entry, secrets);
      if (!kept) return;
      const line = lineOf({ format: 1, record, entry: kept });
      append(captureFile(log, session), line);
      unswept += line.length;
      if (unswept > bytes / 10) sweepAgain();
    },
    async close(): Promise<void> {
      clearInterval(timer);
      await sweeping;
    },
  };
}
