/** The conversations that were captured beside a decision log, labelled by its marks. */
import { existsSync } from "node:fs";
import { HardeError } from "../../../runtime/errors.ts";
import { type CapturedEntry, format } from "../../../runtime/generated/capture.ts";
import type { Entry } from "../../../runtime/guard/types.ts";
import { callKey } from "../../../runtime/history/history.ts";
import { captureFile } from "../../../runtime/log/capture.ts";
import type { LogMark } from "../../../runtime/log/types.ts";
import { readAppended, readLog, readMarks, type Warn } from "../../log/read.ts";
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
  return { origin: session, thread: session, marked, trace: marked ? labelled : trace };
}

/** A session's id may start again, as when a proxy has forgotten it and reads its history anew. */
async function readStarts(file: string, warn: Warn): Promise<CapturedEntry[][]> {
  const starts: CapturedEntry[][] = [];
  for await (const line of existsSync(file) ? readAppended<CapturedEntry>(file, () => format, warn) : []) {
    if (line.entry.type === "start") starts.push([]);
    starts.at(-1)?.push(line);
  }
  return starts;
}

async function readOne(file: string, warn: Warn): Promise<Recording[]> {
  const marks = await readMarks(file);
  const sessions = new Set<string>();
  for await (const line of readLog(file, warn)) {
    if (line.event === "mark") continue;
    sessions.add(line.session);
    if (marks.has(line.id) && (line.event === "answer" || line.event === "description"))
      warn(`${file}: a replay does not score the ${line.event} marked in ${line.id}. Add a case to the skill by hand`);
  }
  const recordings: Recording[] = [];
  const unmet = new Set(marks.keys());
  let missing = 0;
  for (const session of sessions) {
    // A rotated log, such as FILE.1.gz, shares the capture of the live one.
    const paths = [file, file.replace(/[.-]\d+(?:\.gz)?$/, "")].map((log) => captureFile(log, session));
    const starts = await readStarts(paths.find(existsSync) ?? "", warn);
    if (starts.length === 0) missing++;
    for (const { record = "" } of starts.flat()) unmet.delete(record);
    recordings.push(...starts.map((lines) => recordingOf(session, lines, marks)));
  }
  if (recordings.length === 0) {
    const fix = "Start the guard with --capture DAYS, or log.captureDays, and keep FILE.capture beside the log.";
    throw new HardeError({ code: "no-capture", file, message: "none of this log's conversations was captured", fix });
  }
  if (missing) warn(`${file}: ${missing} of ${sessions.size} conversations were not captured whole, or have expired`);
  for (const id of unmet) warn(`${file}: the mark on ${id} has no captured conversation`);
  return recordings;
}

export const decisionLog: Importer = {
  name: "a decision log",
  recognises: (value) => Boolean(value?.format && value.event && value.time),
  read: async (files, warn) => (await Promise.all(files.map((file) => readOne(file, warn)))).flat(),
};
