/** The commands that take marked decisions to a pull request. */
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { liveFile } from "../../runtime/log/rotate.ts";
import { isCaptured } from "./mark.ts";
import { isScored } from "./outcome.ts";
import type { LogTable, MarkedRecord } from "./table.ts";

export interface Fixes {
  /** `obstacle` says why the commands cannot act on a mark. */
  marked: (MarkedRecord & { obstacle?: string | undefined })[];
  /** One for each harness that made a mistake. */
  commands: string[];
}

const MARKED = ".harde/marked.jsonl";

/** A name in a log is text from anywhere, and must not become part of the command. */
const quoted = (word: string) => (/^[\w./:=@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);
const asPath = (path: string) => quoted(path.startsWith("-") ? `./${path}` : path);

export const importCommand = (logs: string[], out: string): string =>
  `skills import ${logs.map(asPath).join(" ")} --marked -o ${asPath(out)}`;

/** The command is run in another directory, and later, when a rotated part may be gone. */
const logOf = (file: string) => resolve(existsSync(liveFile(file)) ? liveFile(file) : file);

async function obstacleTo(record: MarkedRecord, file: string): Promise<string | undefined> {
  if (!isScored(record)) return `A replay does not score this ${record.event}. Add a case to its skill instead.`;
  if (await isCaptured(file, record)) return undefined;
  return "Its conversation was not captured or has expired, so it cannot be imported. Run the guard with --capture DAYS.";
}

export async function fixesOf(table: LogTable): Promise<Fixes> {
  const marked: Fixes["marked"] = [];
  const logsByHarness = new Map<string, Set<string>>();
  for (const row of table.markedRows().reverse()) {
    const [record, file] = [table.recordAt(row), table.fileAt(row)];
    const obstacle = await obstacleTo(record, file);
    marked.push({ ...record, obstacle });
    if (!obstacle) logsByHarness.set(record.harness, (logsByHarness.get(record.harness) ?? new Set()).add(logOf(file)));
  }
  const commands = [...logsByHarness].map(([name, logs]) => {
    const harness = quoted(`--harness=${name}`);
    return `${importCommand([...logs].sort(), MARKED)} --force ${harness} &&\nskills synth --incident ${MARKED} ${harness} --pr`;
  });
  return { marked, commands };
}
