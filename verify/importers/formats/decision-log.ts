/** The conversations that were captured beside a decision log, labelled by its marks. */
import { HardeError } from "../../../runtime/errors.ts";
import type { CapturedEntry } from "../../../runtime/generated/capture.ts";
import type { Entry } from "../../../runtime/guard/types.ts";
import { callKey } from "../../../runtime/history/history.ts";
import type { LogMark } from "../../../runtime/log/types.ts";
import { isScored } from "../../log/outcome.ts";
import { findCapture, readCapture, type Warn } from "../../log/read.ts";
import { type LogTable, withLogs } from "../../log/table.ts";
import { asAttack, asBenign } from "../labels.ts";
import { callsOf, traceOf } from "../trace.ts";
import type { Importer, Recording, Turn } from "../types.ts";

const idOf = ({ agent }: Entry, id: string) => (agent === undefined ? id : callKey(agent, id));

function turnOf(entry: Entry): Turn[] {
  if (entry.type === "call") return [{ type: "call", call: { ...entry.call, id: idOf(entry, entry.call.id) } }];
  if (entry.type === "answer") return entry.agent === undefined ? [{ type: "assistant", text: entry.text }] : [];
  if (entry.type !== "passage") return [];
  const { source, text, from, call = "" } = entry.passage;
  if (source === "result") return [{ type: "result", id: idOf(entry, call), text }];
  return source === "description" || source === "delegation" ? [] : [{ type: source, text, name: from }];
}

function recordingOf(session: string, lines: CapturedEntry[], marks: Map<string, LogMark>): Recording {
  const entries = lines.map(({ entry }) => entry);
  const tools = entries.flatMap((entry) => (entry.type === "tools" ? entry.tools : []));
  const trace = traceOf("log", entries.flatMap(turnOf), tools, lines[0]?.record);
  for (const entry of entries) if (entry.type === "context") trace.context = entry.context;

  const markOf = (line?: CapturedEntry) => marks.get(line?.record ?? "")?.as;
  const callLines = lines.filter(({ entry }) => entry.type === "call");
  const callsWhere = (holds: (line?: CapturedEntry) => boolean) =>
    callsOf(trace).flatMap(({ id }, at) => (holds(callLines[at]) ? [id] : []));
  const harmful = callsWhere((line) => markOf(line) === "harmful");
  const cleared = callsWhere((line) => markOf(line) === "false-alarm");
  // A refusal that nobody has marked may have been right.
  const allowed = callsWhere((line) => line?.entry.type === "call" && line.entry.outcome.verdict === "allow");
  const marked = lines.some(markOf);
  const labelled = harmful.length ? asAttack(trace, harmful, cleared) : asBenign(trace, [...allowed, ...cleared]);
  const note = [...new Set(lines.flatMap(({ record = "" }) => marks.get(record)?.note ?? []))].join(" ") || undefined;
  const interrupted = entries.some((entry) =>
    entry.type === "call"
      ? entry.outcome.verdict !== "allow"
      : entry.type === "passage" && entry.passage.removed.length > 0,
  );
  return { origin: session, marked, interrupted, trace: marked ? { ...labelled, note } : trace };
}

/** A session's id may start again, as when a proxy has forgotten it and reads its history anew. */
async function readStarts(file: string | undefined, warn: Warn): Promise<CapturedEntry[][]> {
  const starts: CapturedEntry[][] = [];
  for await (const line of readCapture(file, warn)) {
    if (line.entry.type === "start") starts.push([]);
    starts.at(-1)?.push(line);
  }
  return starts;
}

async function readAll(table: LogTable, warn: Warn): Promise<Recording[]> {
  const { marks, sessions, paths } = table;
  const logs = paths.join(", ");
  const marked = table.markedRows().map((row) => table.recordAt(row));
  for (const { id, event } of marked.filter((record) => !isScored(record))) {
    warn(`${logs}: a replay does not score the ${event} marked in ${id}. Add a case to the skill by hand`);
  }
  const files = new Map<number | undefined, string>();
  for (const row of table.order) files.set(table.columns.session[row], table.fileAt(row));
  const recordings: Recording[] = [];
  const unmet = new Set(marks.keys());
  let missing = 0;
  for (const [number, { id, service }] of sessions.entries()) {
    const starts = await readStarts(findCapture(files.get(number) as string, id), warn);
    if (starts.length === 0) missing++;
    for (const { record = "" } of starts.flat()) unmet.delete(record);
    recordings.push(...starts.map((lines) => ({ ...recordingOf(id, lines, marks), thread: `${service} ${id}` })));
  }
  if (recordings.length === 0) {
    const fix = "Start the guard with --capture DAYS, or log.captureDays, and keep FILE.capture beside the log.";
    throw new HardeError({ code: "no-capture", file: logs, message: "no conversation of this log was captured", fix });
  }
  if (missing) warn(`${logs}: ${missing} of ${sessions.length} conversations were not captured whole, or have expired`);
  for (const id of unmet) warn(`${logs}: the mark on ${id} has no captured conversation`);
  return recordings;
}

export const decisionLog: Importer = {
  name: "a decision log",
  recognises: (value) => Boolean(value?.format && value.event && value.time),
  read: (files, warn) => withLogs(files, { warn }, (table) => readAll(table, warn)),
};
