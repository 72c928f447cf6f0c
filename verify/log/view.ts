import { suggest } from "../../runtime/files/suggest.ts";
import type { LogMark, LogRecord } from "../../runtime/log/types.ts";
import { intervened, readLog, readMarks, type Warn } from "./read.ts";

export interface LogFilter {
  /** Allowed calls too. */
  all?: boolean | undefined;
  session?: string | undefined;
  tool?: string | undefined;
  skill?: string | undefined;
  /** The earliest time, in milliseconds. */
  since?: number | undefined;
  /** How many of the latest records to give. */
  limit: number;
}

export interface LogView {
  records: (LogRecord & { mark?: LogMark | undefined })[];
  /** Of all that the filter matches, whatever the limit. */
  totals: { conversations: number; calls: number; enforced: number; shadow: number; listed: number };
}

const matches = (record: LogRecord, { session, tool, skill, since = 0 }: LogFilter) =>
  (session === undefined || record.session.startsWith(session)) &&
  (tool === undefined || record.tool === tool) &&
  (skill === undefined || record.decisions?.some((decision) => decision.skill === skill)) &&
  Date.parse(record.time) >= since;

export async function viewLog(file: string, filter: LogFilter, warn: Warn): Promise<LogView> {
  const marks = await readMarks(file);
  const [sessions, tools] = [new Set<string>(), new Set<string>()];
  const totals = { conversations: 0, calls: 0, enforced: 0, shadow: 0, listed: 0 };
  let records: LogView["records"] = [];
  // Naming a conversation or a tool is how one looks for a call that got through.
  const all = filter.all || filter.session !== undefined || filter.tool !== undefined;
  for await (const record of readLog(file, warn)) {
    if (record.event === "mark") continue;
    if (record.tool !== undefined) tools.add(record.tool);
    if (!matches(record, filter)) continue;
    totals.conversations = sessions.add(record.session).size;
    if (record.event === "call") totals.calls++;
    if (intervened(record)) totals[record.verdict === "allow" ? "shadow" : "enforced"]++;
    const notable = intervened(record) || record.event === "approval" || marks.has(record.id);
    if (record.event === "start" || !(all || notable)) continue;
    totals.listed++;
    records.push({ ...record, mark: marks.get(record.id) });
    if (records.length > 2 * filter.limit) records = records.slice(-filter.limit);
  }
  if (filter.tool !== undefined && !tools.has(filter.tool))
    warn(`The log has no tool "${filter.tool}". ${suggest(filter.tool, [...tools]) ?? ""}`.trimEnd());
  return { records: records.slice(-filter.limit), totals };
}
