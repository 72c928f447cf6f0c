import { statSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { HardeError, usage } from "../../runtime/errors.ts";
import { liveFile } from "../../runtime/log/rotate.ts";
import type { LogMark, LogRecord } from "../../runtime/log/types.ts";
import { type LogFile, logFiles, noLog } from "./files.ts";
import { type Kind, Kinds } from "./kinds.ts";
import { LogPart } from "./part.ts";
import type { LogLine, Warn } from "./read.ts";

export type MarkedRecord = LogRecord & { service: string; mark?: LogMark | undefined };

export interface TableOptions {
  /** Earlier records are left out. In milliseconds. */
  since?: number | undefined;
  warn: Warn;
}

const MOST_RECORDS = 20_000_000;
const LOOKS_LIKE_A_LOG = /^(?=.*"format": ?\d)(?=.*"time":)(?=.*"event":)\{/;
const ID_DIGITS = 7;

const columns = (size: number) => ({
  time: new Float64Array(size),
  offset: new Float64Array(size),
  length: new Uint32Array(size),
  part: new Uint32Array(size),
  kind: new Uint32Array(size),
  session: new Uint32Array(size),
  id: new Uint32Array(size),
});

/** An id's first digits as a number, which narrows a search to a few rows. */
const idKey = (id: string, filler = "0") =>
  /^[\da-f]*$/.test(id) ? Number.parseInt(id.slice(0, ID_DIGITS).padEnd(ID_DIGITS, filler), 16) : 0;

/** A record from before records named their service is known by its file, or else by the folder around it. */
function serviceOf(file: string): string {
  const name = basename(liveFile(file)).replace(/\.\w+$/, "");
  return name === "decisions" ? basename(dirname(resolve(file)).replace(/[\\/]\.harde$/, "")) : name;
}

/** An index of any number of logs. A row is 36 bytes, and the record itself stays on disk until it is asked for. */
export class LogTable {
  /** The rows, oldest first. */
  order: number[] = [];
  columns = columns(1024);
  /** Each conversation's service and id. */
  readonly sessions: { service: string; id: string }[] = [];
  /** The marks that stand, by their records' ids. */
  readonly marks = new Map<string, LogMark>();
  /** How many rotated files were deleted to keep a log within its size. */
  deletedFiles = 0;
  readonly paths: string[];
  readonly #options: TableOptions;
  readonly #kinds = new Kinds();
  readonly #sessionNumbers = new Map<string, Map<string, number>>();
  readonly #markTimes = new Map<string, string>();
  readonly #parts: LogPart[] = [];
  readonly #heads = new Map<string, number>();
  /** Each file's inode and size when it was last read. */
  readonly #seen = new Map<string, string>();
  #reading: Promise<unknown> = Promise.resolve();

  static async open(paths: string[], options: TableOptions): Promise<LogTable> {
    const absent = paths.find((path) => !statSync(path, { throwIfNoEntry: false }) && logFiles(path).length === 0);
    if (absent !== undefined) throw noLog(absent);
    const table = new LogTable(paths, options);
    await table.refresh().catch((error) => {
      table.close();
      throw error;
    });
    return table;
  }

  constructor(paths: string[], options: TableOptions) {
    this.paths = paths;
    this.#options = options;
  }

  get kinds(): Kind[] {
    return this.#kinds.all;
  }

  /** Takes in what the logs have gained. A file that was rotated or copied is known by its first line, and not read twice. */
  refresh(): Promise<void> {
    const read = async () => {
      const before = this.order.length;
      try {
        const listed = this.paths.flatMap(logFiles);
        for (const file of listed) await this.#read(file);
        // A live file that was rotated meanwhile has a name that the first listing lacks.
        const known = new Set(listed.map(({ file }) => file));
        for (const one of this.paths.flatMap(logFiles)) if (!known.has(one.file)) await this.#read(one);
      } finally {
        const { time } = this.columns;
        if (this.order.length > before) this.order.sort((a, b) => (time[a] as number) - (time[b] as number));
      }
    };
    const done = this.#reading.then(read, read);
    this.#reading = done;
    return done;
  }

  async #read({ file, named }: LogFile): Promise<void> {
    const found = statSync(file, { throwIfNoEntry: false });
    const state = `${found?.ino} ${found?.size}`;
    if (!found?.size || this.#seen.get(file) === state) return;
    const opened = await LogPart.open(file);
    const head = opened.head();
    if (named || LOOKS_LIKE_A_LOG.test(head)) this.#readOn(opened, head);
    else opened.close();
    this.#seen.set(file, state);
  }

  #readOn(opened: LogPart, head: string): void {
    const service = serviceOf(opened.file);
    const number = this.#heads.get(head) ?? this.#parts.push(opened) - 1;
    this.#heads.set(head, number);
    const part = this.#parts[number] as LogPart;
    if (part !== opened) part.continueIn(opened);
    part.readOn((line, offset, length) => this.#add(line, service, number, offset, length), this.#options.warn);
  }

  #add(line: LogLine, fallback: string, part: number, offset: number, length: number): void {
    if (line.event === "rotation") this.deletedFiles += line.deleted.length;
    if (line.event === "mark") this.#mark(line);
    if (line.event === "rotation" || line.event === "mark") return;
    const time = Date.parse(line.time) || 0;
    if (time < (this.#options.since ?? 0)) return;
    const row = this.order.length;
    if (row === this.columns.time.length) this.#grow();
    const { columns } = this;
    const service = line.service ?? fallback;
    columns.time[row] = time;
    columns.offset[row] = offset;
    columns.length[row] = length;
    columns.part[row] = part;
    columns.kind[row] = this.#kinds.numberOf(line, service);
    columns.session[row] = this.#sessionNumber(service, line.session);
    columns.id[row] = idKey(line.id);
    this.order.push(row);
  }

  #grow(): void {
    const { length } = this.order;
    if (length >= MOST_RECORDS) {
      const message = `these logs hold over ${MOST_RECORDS.toLocaleString("en")} records`;
      throw new HardeError({ code: "too-large", message, fix: "Name fewer, or give --since." });
    }
    const grown = columns(Math.min(2 * length, MOST_RECORDS));
    for (const name of Object.keys(grown) as (keyof typeof grown)[]) grown[name].set(this.columns[name]);
    this.columns = grown;
  }

  #sessionNumber(service: string, id: string): number {
    if (!this.#sessionNumbers.has(service)) this.#sessionNumbers.set(service, new Map());
    const numbers = this.#sessionNumbers.get(service) as Map<string, number>;
    const known = numbers.get(id);
    if (known === undefined) numbers.set(id, this.sessions.length);
    return known ?? this.sessions.push({ service, id }) - 1;
  }

  /** The latest mark counts, in whichever file it stands. */
  #mark(mark: LogMark): void {
    if (mark.time < (this.#markTimes.get(mark.of) ?? "")) return;
    this.#markTimes.set(mark.of, mark.time);
    if (mark.as === "none") this.marks.delete(mark.of);
    else this.marks.set(mark.of, mark);
  }

  kindAt(row: number): Kind {
    return this.kinds[this.columns.kind[row] as number] as Kind;
  }

  fileAt(row: number): string {
    return (this.#parts[this.columns.part[row] as number] as LogPart).file;
  }

  recordAt(row: number): MarkedRecord {
    const { part, offset, length } = this.columns;
    const text = this.#parts[part[row] as number]?.textAt(offset[row] as number, length[row] as number) ?? "";
    try {
      const record: LogRecord = JSON.parse(text);
      const time = new Date(this.columns.time[row] as number).toISOString();
      return { ...record, time, service: this.kindAt(row).service, mark: this.marks.get(record.id) };
    } catch {
      const fix = "Open the logs again. To rotate one, rename it.";
      throw new HardeError({ code: "unreadable", file: this.fileAt(row), message: "it was rewritten in place", fix });
    }
  }

  markedRows(): number[] {
    const keys = new Set([...this.marks.keys()].map((id) => idKey(id)));
    const { id } = this.columns;
    return keys.size ? this.order.filter((row) => keys.has(id[row] as number) && this.recordAt(row).mark) : [];
  }

  /** The row of the one decision whose id starts so. */
  find(given: string): number {
    const start = given.trim().toLowerCase();
    const [low, high] = [idKey(start), idKey(start, "f")];
    let found: number | undefined;
    for (const row of this.order) {
      const key = this.columns.id[row] as number;
      if ((key !== 0 && (key < low || key > high)) || this.kindAt(row).event === "start") continue;
      if (!this.recordAt(row).id.startsWith(start)) continue;
      if (found !== undefined) throw usage(`several ids start with "${given}"`, "Give it whole.");
      found = row;
    }
    if (found !== undefined) return found;
    const fix = "`skills log --all` lists the ids.";
    throw new HardeError({ code: "unknown-record", message: `no record has the id "${given}"`, fix });
  }

  close(): void {
    for (const part of this.#parts.splice(0)) part.close();
  }
}

export async function withLogs<T>(paths: string[], options: TableOptions, use: (table: LogTable) => T | Promise<T>) {
  const table = await LogTable.open(paths, options);
  try {
    return await use(table);
  } finally {
    table.close();
  }
}
