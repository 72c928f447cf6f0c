import type { Kind } from "./kinds.ts";
import type { LogTable } from "./table.ts";

export const DIMENSIONS = ["service", "tool", "skill", "release"] as const;
export type Dimension = (typeof DIMENSIONS)[number];

export type LogFilter = { [Key in Dimension | "group" | "reason" | "standing"]?: string | undefined } & {
  /** The start of a conversation's id. */
  session?: string | undefined;
  /** In milliseconds. `until` is not included. */
  since?: number | undefined;
  until?: number | undefined;
};

export const namesOf = (kind: Kind, dimension: Dimension): string[] =>
  dimension === "skill" ? kind.skills : [kind[dimension]].filter(Boolean);

const matches = (kind: Kind, filter: LogFilter) =>
  DIMENSIONS.every((key) => filter[key] === undefined || namesOf(kind, key).includes(filter[key])) &&
  (["group", "reason", "standing"] as const).every((key) => filter[key] === undefined || kind[key] === filter[key]);

/** The rows that pass, oldest first. Each kind and each conversation is tested once, however many rows it has. */
export function select(table: LogTable, filter: LogFilter): Uint32Array {
  const { session: start = "", since = 0, until = Infinity } = filter;
  const kinds = table.kinds.map((kind) => matches(kind, filter));
  const sessions = table.sessions.map(({ id }) => id.startsWith(start));
  const { time, kind, session } = table.columns;
  const rows = new Uint32Array(table.order.length);
  let count = 0;
  for (const row of table.order) {
    const at = time[row] as number;
    if (kinds[kind[row] as number] && sessions[session[row] as number] && at >= since && at < until)
      rows[count++] = row;
  }
  return rows.subarray(0, count);
}

/** The last `limit` rows that pass a test, less the very last `skip`, and how many pass in all. */
export function latest(rows: Uint32Array, limit: number, skip: number, passes: (row: number) => boolean) {
  const last: number[] = [];
  let total = 0;
  for (let at = rows.length - 1; at >= 0; at--) {
    if (passes(rows[at] as number) && ++total > skip && last.length < limit) last.push(rows[at] as number);
  }
  return { rows: last.reverse(), total };
}
