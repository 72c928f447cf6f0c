/** How two versions of a pack differ, in the words of the gate's report and of a release's notes. */
import { isDeepStrictEqual } from "node:util";
import { isFields } from "../runtime/fields.ts";
import type { Pack } from "../runtime/library/types.ts";

/** A report cuts a long line off, so a long list takes several. */
const ITEMS_PER_LINE = 8;

function listChanges(path: string, was: unknown[], is: unknown[]): string[] {
  const written = (list: unknown[]) => new Set(list.map((item) => JSON.stringify(item)));
  const [before, after] = [written(was), written(is)];
  const inLines = (items: string[]) =>
    Array.from({ length: Math.ceil(items.length / ITEMS_PER_LINE) }, (_, line) =>
      items.slice(line * ITEMS_PER_LINE, (line + 1) * ITEMS_PER_LINE).join(", "),
    );
  const changes = [
    ...inLines([...before].filter((item) => !after.has(item))).map((items) => `drops ${items} from ${path}`),
    ...inLines([...after].filter((item) => !before.has(item))).map((items) => `adds ${items} to ${path}`),
  ];
  return changes.length ? changes : [`rearranges ${path}`];
}

function valueChanges(path: string, was: unknown, is: unknown): string[] {
  if (isDeepStrictEqual(was, is)) return [];
  const given = [was, is].filter((value) => value !== undefined);
  if (given.every(Array.isArray)) return listChanges(path, (was ?? []) as unknown[], (is ?? []) as unknown[]);
  const keys = given.every(isFields) ? new Set(given.flatMap((fields) => Object.keys(fields))) : new Set<string>();
  if (keys.size === 0) return [is === undefined ? `drops ${path}` : `sets ${path} to ${JSON.stringify(is)}`];
  const [before, after] = [was, is].map((fields) => new Map(Object.entries(fields ?? {})));
  return [...keys].flatMap((key) => valueChanges(`${path}.${key}`, before?.get(key), after?.get(key)));
}

/**
 * Each entry that comes or goes, as the end of a sentence about the pack. A pack that is new and extends none is a whole
 * vocabulary, and is not spelt out.
 */
export function packChanges(was: Pack | undefined, is: Pack): string[] {
  const { extends: base } = is.manifest;
  if (!was && base === undefined) return [];
  const [tables, earlier] = [is.tables, was?.tables ?? {}] as [Record<string, unknown>, Record<string, unknown>];
  const files = [...new Set(Object.keys({ ...was?.data, ...is.data }))];
  return [
    ...(was?.manifest.extends === base ? [] : [`extends ${base ?? "no pack"}`]),
    ...Object.keys({ ...earlier, ...tables }).flatMap((name) => valueChanges(name, earlier[name], tables[name])),
    ...files
      .filter((file) => was?.data[file] !== is.data[file])
      .map((file) => `${!is.data[file] ? "drops" : was?.data[file] ? "changes" : "adds"} ${file}`),
  ];
}
