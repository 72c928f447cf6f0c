/** The commands that take marked decisions to a pull request. */
import { liveFile } from "../../runtime/log/rotate.ts";
import { isCaptured } from "./mark.ts";
import type { LogTable, MarkedRecord } from "./table.ts";

export interface Fixes {
  marked: (MarkedRecord & { captured: boolean })[];
  /** One for each harness that made a mistake. */
  commands: string[];
}

const MARKED = ".harde/marked.jsonl";

/** A name in a log is text from anywhere, and must not become part of the command. */
const quoted = (word: string) => (/^[\w./:=@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);
const asPath = (path: string) => quoted(path.startsWith("-") ? `./${path}` : path);

export const importCommand = (logs: string[], out: string): string =>
  `skills import ${logs.map(asPath).join(" ")} --marked -o ${asPath(out)}`;

export async function fixesOf(table: LogTable): Promise<Fixes> {
  const marked: Fixes["marked"] = [];
  const logsByHarness = new Map<string, Set<string>>();
  for (const row of table.markedRows().reverse()) {
    const [record, file] = [table.recordAt(row), table.fileAt(row)];
    const captured = await isCaptured(file, record);
    marked.push({ ...record, captured });
    if (captured)
      logsByHarness.set(record.harness, (logsByHarness.get(record.harness) ?? new Set()).add(liveFile(file)));
  }
  const commands = [...logsByHarness].map(([name, logs]) => {
    const harness = quoted(`--harness=${name}`);
    return `${importCommand([...logs].sort(), MARKED)} --force ${harness} &&\nskills synth --incident ${MARKED} ${harness} --pr`;
  });
  return { marked, commands };
}
