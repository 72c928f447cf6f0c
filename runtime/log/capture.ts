/** Whole conversations, a file each, with stand-ins for their secrets. */
import { hash } from "node:crypto";
import { readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import type { Decision, Entry, LogEvent } from "../guard/types.ts";
import { PART } from "../history/size.ts";
import { jsonChunks, lengthOf } from "../json-parts.ts";
import { standInKey } from "../privacy/key.ts";
import type { Secrets } from "../privacy/secrets.ts";
import type { Span } from "../skill/index.ts";
import { append, appendChunks, lineOf } from "./append.ts";

const SWEEP_MS = 10 * 60_000;
const CONVERSATION = /^[\da-f]{64}\.jsonl$/;

const captureDirectory = (log: string): string => `${log}.capture`;
export const captureFile = (log: string, session: string): string =>
  join(captureDirectory(log), `${hash("sha256", session)}.jsonl`);

/** Offsets hold as long as the stand-ins are as long as the values, which all but a few encoded ones are. */
const disguisedText = ({ text: real, removed = [] }: { text: string; removed?: Span[] | undefined }, text: string) => ({
  text,
  removed: text.length === real.length ? removed.map(({ start, end }) => ({ start, end, reason: "" })) : [],
});

const textOf = (entry: Entry) => (entry.type === "passage" ? entry.passage.text : "text" in entry ? entry.text : "");

/** Reasons are in the log already, and a skill's memory and its doubts are worked out again in a replay. */
function disguised(entry: Entry, secrets: Secrets, text = secrets.replaced(textOf(entry))): Entry | undefined {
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
      const passage = { source, from, call, trusted, withheld, ...disguisedText(entry.passage, text) };
      return { ...entry, passage, decisions: blames(entry.decisions) };
    }
    case "answer":
      return { ...entry, ...disguisedText(entry, text), decisions: blames(entry.decisions) };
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
  function count(written: number) {
    unswept += written;
    if (unswept > bytes / 10) sweepAgain();
  }

  /** By session: a long text that is being written in parts, with the entries that wait behind it. */
  const backlogs = new Map<string, Promise<void>>();
  function writeInParts({ session, entry }: LogEvent, record: string | undefined, secrets: Secrets): void {
    const write = async () => {
      const kept = disguised(entry, secrets, await secrets.replacedInParts(textOf(entry)));
      if (!kept) return;
      const chunks = await jsonChunks({ format: 1, record, entry: kept }, "", "\n");
      await appendChunks(captureFile(log, session), chunks);
      count(lengthOf(chunks));
    };
    const backlog = Promise.resolve(backlogs.get(session)).then(write).catch(onError);
    backlogs.set(session, backlog);
    void backlog.then(() => backlogs.get(session) === backlog && backlogs.delete(session));
  }

  return {
    key,
    write(event: LogEvent, record: string | undefined, secrets: Secrets): void {
      const { session, entry } = event;
      if (textOf(entry).length > PART || backlogs.has(session)) return void writeInParts(event, record, secrets);
      const kept = disguised(entry, secrets);
      if (!kept) return;
      const line = lineOf({ format: 1, record, entry: kept });
      append(captureFile(log, session), line);
      count(line.length);
    },
    async close(): Promise<void> {
      clearInterval(timer);
      await Promise.all(backlogs.values());
      await sweeping;
    },
  };
}
