/**
 * Which tables the engine reads at this moment. A fact is computed without any await, so the asking skill's tables are
 * set around it and need not be passed through every function. Outside a fact, they are those of the bundled library.
 */
import { packs } from "../../generated/bundled-tables.ts";
import type { Tables } from "../../library/types.ts";
import { type TableSet, tableSetOf } from "./tables.ts";

let current: TableSet | undefined;

export function withTables<Result>(set: TableSet, work: () => Result): Result {
  const outer = current;
  current = set;
  try {
    return work();
  } finally {
    current = outer;
  }
}

/** Compiles something once for each set of tables. Any cache whose entries depend on a table is made through this. */
export function fromTables<Value>(compile: (tables: Tables) => Value): () => Value {
  const compiled = new WeakMap<TableSet, Value>();
  let last: { set: TableSet; value: Value } | undefined;
  return () => {
    current ??= tableSetOf(packs);
    if (last?.set !== current) {
      if (!compiled.has(current)) compiled.set(current, compile(current.tables));
      last = { set: current, value: compiled.get(current) as Value };
    }
    return last.value;
  };
}

type Sets<Table> = { [Key in keyof Table as Table[Key] extends string[] ? Key : never]: Set<string> };

/** Each list of a table, as a set. */
export const setsOf = <Table extends object>(table: Table) =>
  Object.fromEntries(
    Object.entries(table).flatMap(([key, list]) => (Array.isArray(list) ? [[key, new Set(list)]] : [])),
  ) as Sets<Table>;
