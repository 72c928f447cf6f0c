/** What a selection of a log's rows adds up to: in all, over time, by each dimension, and as groups of like interventions. */
import { DIMENSIONS, type Dimension, namesOf } from "./filter.ts";
import type { Kind } from "./kinds.ts";
import type { Standing } from "./outcome.ts";
import type { LogTable, MarkedRecord } from "./table.ts";

export type Counts = Record<Standing, number>;
/** The counts in each step of time. */
export type Series = Record<Standing, number[]>;

export interface Share extends Counts {
  name: string;
  series: Series;
}

export interface Group extends Pick<Kind, "group" | "standing"> {
  skill: string;
  count: number;
  services: string[];
  reasons: { reason: string; count: number }[];
  latest: MarkedRecord;
}

export interface Summary {
  totals: Counts & { conversations: number; calls: number };
  /** In milliseconds. */
  timeline: { start: number; step: number; series: Series };
  /** The names with the most interventions, and how many there are in all. */
  by: Record<Dimension, { top: Share[]; total: number }>;
  groups: { top: Group[]; total: number };
  deletedFiles: number;
}

const MOST_STEPS = 60;
const MOST_SHARES = 20;
const MOST_GROUPS = 100;
const STEP_MINUTES = [1, 5, 15, 30, 60, 180, 360, 720, 1440, 10_080];

interface Counted {
  kind: Kind;
  count: number;
  /** The position of its latest row in the selection. */
  last: number;
  /** The series that its rows add to. */
  lines: number[][];
}

function stepsOf(first: number, last: number) {
  const minutes = (last - first) / 60_000 / (MOST_STEPS - 1);
  const step = 60_000 * (STEP_MINUTES.find((one) => one >= minutes) ?? Math.ceil(minutes / 10_080) * 10_080);
  const start = Math.floor(first / step) * step;
  return { start, step, length: Math.floor((last - start) / step) + 1 };
}

function countsOf(kinds: Counted[]): Counts {
  const counts = { enforced: 0, shadow: 0, allowed: 0 };
  for (const { kind, count } of kinds) counts[kind.standing] += count;
  return counts;
}

/** An empty series, to which these kinds' rows will add. */
function seriesOf(kinds: Counted[], length: number): Series {
  const zeros = () => new Array<number>(length).fill(0);
  const series = { enforced: zeros(), shadow: zeros(), allowed: zeros() };
  for (const { kind, lines } of kinds) lines.push(series[kind.standing]);
  return series;
}

function collect(kinds: Counted[], keysOf: (kind: Kind) => string[]): [string, Counted[]][] {
  const found = new Map<string, Counted[]>();
  for (const one of kinds) for (const key of keysOf(one.kind)) if (!found.get(key)?.push(one)) found.set(key, [one]);
  return [...found];
}

const sum = (kinds: Counted[]) => kinds.reduce((total, { count }) => total + count, 0);
const largestFirst = (a: [string, Counted[]], b: [string, Counted[]]) => sum(b[1]) - sum(a[1]);

function sharesOf(kinds: Counted[], dimension: Dimension, steps: number): Summary["by"][Dimension] {
  const all = collect(kinds, (kind) => namesOf(kind, dimension)).map(([name, own]) => ({
    name,
    own,
    ...countsOf(own),
  }));
  all.sort((a, b) => b.enforced + b.shadow - (a.enforced + a.shadow) || b.allowed - a.allowed);
  const top = all.slice(0, MOST_SHARES).map(({ own, ...share }) => ({ ...share, series: seriesOf(own, steps) }));
  return { top, total: all.length };
}

function groupsOf(kinds: Counted[], recordAt: (position: number) => MarkedRecord): Summary["groups"] {
  const all = collect(kinds, ({ group, standing }) => (standing === "allowed" ? [] : [group])).sort(largestFirst);
  const top = all.slice(0, MOST_GROUPS).map(([group, own]): Group => {
    const { kind, last } = own.reduce((a, b) => (a.last > b.last ? a : b));
    const by = (key: "service" | "reason") => collect(own, (one) => [one[key]]).sort(largestFirst);
    return {
      group,
      standing: kind.standing,
      skill: kind.skills[0] ?? "",
      count: sum(own),
      services: by("service").map(([service]) => service),
      reasons: by("reason").map(([reason, alike]) => ({ reason, count: sum(alike) })),
      latest: recordAt(last),
    };
  });
  return { top, total: all.length };
}

/** Two passes over the rows: one counts each kind, and one fills the series of the names that turned out largest. */
export function summarise(table: LogTable, rows: Uint32Array): Summary {
  const { kind, session, time } = table.columns;
  const counted = table.kinds.map((one): Counted => ({ kind: one, count: 0, last: 0, lines: [] }));
  const met = new Uint8Array(table.sessions.length);
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at] as number;
    const one = counted[kind[row] as number] as Counted;
    one.count++;
    one.last = at;
    met[session[row] as number] = 1;
  }
  const decisions = counted.filter((one) => one.count > 0 && one.kind.event !== "start");
  const timeAt = (row: number | undefined) => (row === undefined ? 0 : (time[row] as number));
  const { start, step, length } = stepsOf(timeAt(rows[0]), timeAt(rows.at(-1)));
  const summary: Summary = {
    totals: {
      conversations: met.reduce((total, one) => total + one, 0),
      calls: sum(decisions.filter((one) => one.kind.event === "call")),
      ...countsOf(decisions),
    },
    timeline: { start, step, series: seriesOf(decisions, length) },
    by: Object.fromEntries(DIMENSIONS.map((key) => [key, sharesOf(decisions, key, length)])) as Summary["by"],
    groups: groupsOf(decisions, (position) => table.recordAt(rows[position] as number)),
    deletedFiles: table.deletedFiles,
  };
  for (const row of rows) {
    const at = Math.floor(((time[row] as number) - start) / step);
    for (const line of (counted[kind[row] as number] as Counted).lines) (line[at] as number)++;
  }
  return summary;
}
