import { suggest } from "../../runtime/files/suggest.ts";
import { DIMENSIONS, type LogFilter, latest, namesOf, select } from "./filter.ts";
import type { Warn } from "./read.ts";
import { type Summary, summarise } from "./summary.ts";
import { type LogTable, type MarkedRecord, withLogs } from "./table.ts";

export interface Listing extends LogFilter {
  /** Allowed calls too. */
  all?: boolean | undefined;
  /** How many of the latest records to give. */
  limit: number;
  /** How many still later ones to pass over. */
  skip?: number | undefined;
}

export interface LogView extends Summary {
  records: MarkedRecord[];
  /** `listed` counts all that would be listed with no limit. */
  totals: Summary["totals"] & { listed: number };
}

/** The latest decisions among the rows. Without `all`: interventions, approvals and what has a mark. */
export function listRecords(table: LogTable, rows: Uint32Array, { all, limit, skip = 0 }: Listing) {
  const marked = new Set(all ? [] : table.markedRows());
  const found = latest(rows, limit, skip, (row) => {
    const { event, standing } = table.kindAt(row);
    return event !== "start" && (all || standing !== "allowed" || event === "approval" || marked.has(row));
  });
  return { records: found.rows.map((row) => table.recordAt(row)), total: found.total, limit };
}

function warnOfUnknown({ kinds }: LogTable, filter: LogFilter, warn: Warn): void {
  for (const dimension of DIMENSIONS) {
    const [name, known] = [filter[dimension], new Set(kinds.flatMap((kind) => namesOf(kind, dimension)))];
    if (name !== undefined && !known.has(name))
      warn(`The log has no ${dimension} "${name}". ${suggest(name, [...known]) ?? ""}`.trimEnd());
  }
}

export const viewLog = (paths: string[], listing: Listing, warn: Warn): Promise<LogView> =>
  withLogs(paths, { since: listing.since, warn }, (table) => {
    warnOfUnknown(table, listing, warn);
    const rows = select(table, listing);
    // Naming a conversation or a tool is how one looks for a call that got through.
    const all = listing.all || listing.session !== undefined || listing.tool !== undefined;
    const { records, total } = listRecords(table, rows, { ...listing, all });
    const summary = summarise(table, rows);
    return { records, ...summary, totals: { ...summary.totals, listed: total } };
  });
