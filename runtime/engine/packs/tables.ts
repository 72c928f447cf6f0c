/** Merges packs into the tables that the engine reads. */
import { LRUCache } from "lru-cache";
import { digestOf } from "../../library/digest.ts";
import type { Pack, Tables } from "../../library/types.ts";
import language from "./first/language.json" with { type: "json" };
import programs from "./first/programs.json" with { type: "json" };
import secrets from "./first/secrets.json" with { type: "json" };
import tools from "./first/tools.json" with { type: "json" };

/**
 * The first pack holds the lists that skills were made for before they could name packs. It is frozen with the engine,
 * and supplies each table that a skill's packs do not.
 */
const FIRST: Tables = { language, programs, secrets, tools };

export interface TableSet {
  /** No other set has it. */
  number: number;
  tables: Tables;
}

const isMapping = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Lists are joined, mappings are merged by key, and any other value is replaced. */
function merge(base: unknown, added: unknown): unknown {
  if (Array.isArray(base) && Array.isArray(added)) return [...base, ...added];
  if (!isMapping(base) || !isMapping(added)) return added;
  const merged = new Map(Object.entries(base));
  for (const [key, value] of Object.entries(added)) merged.set(key, merge(merged.get(key), value));
  return Object.fromEntries(merged);
}

const emptied = (table: object) =>
  Object.fromEntries(Object.entries(table).map(([key, value]) => [key, Array.isArray(value) ? [] : {}]));

function mergeTables(packs: Pack[]): Tables {
  const merged = Object.entries(FIRST).map(([name, first]) => {
    const given = packs.flatMap(({ tables }) => tables[name as keyof Tables] ?? []);
    return [name, given.length > 0 ? given.reduce(merge, emptied(first)) : first];
  });
  return Object.fromEntries(merged);
}

const sets = new LRUCache<string, TableSet>({ max: 16 });
let made = 0;

/** Skills with the same tables get the same object, and so share all that the engine works out for them. */
export function tableSetOf(packs: Pack[]): TableSet {
  const relevant = packs.filter(({ tables }) => Object.keys(tables).length > 0);
  const key = digestOf(relevant.map(({ digest }) => digest));
  const set = sets.get(key) ?? { number: made++, tables: mergeTables(relevant) };
  sets.set(key, set);
  return set;
}
