/** Which files make up the logs that a person names. */
import { readdirSync, statSync } from "node:fs";
import { basename, dirname, join, normalize } from "node:path";
import { HardeError } from "../../runtime/errors.ts";
import { liveFile } from "../../runtime/log/rotate.ts";

export interface LogFile {
  file: string;
  /** False for a file that merely lies in a folder, and may be something else. */
  named: boolean;
}

const isFile = (path: string) => statSync(path, { throwIfNoEntry: false })?.isFile() === true;

/** A live file comes after its rotated parts, so that records of the same millisecond stay in order. */
function withRotated(live: string): string[] {
  const directory = dirname(live);
  const names = statSync(directory, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(directory) : [];
  const rotated = names.filter((name) => name !== basename(live) && liveFile(name) === basename(live));
  return [...rotated.sort().map((name) => join(directory, name)), normalize(live)].filter(isFile);
}

function filesIn(folder: string): string[] {
  const entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  const live = entries.filter((entry) => !entry.isDirectory()).map(({ name }) => liveFile(name));
  const folders = entries.filter(
    (entry) => entry.isDirectory() && !/\.capture$|^\.git$|^node_modules$/.test(entry.name),
  );
  return [
    ...[...new Set(live)].flatMap((name) => withRotated(join(folder, name))),
    ...folders.flatMap(({ name }) => filesIn(join(folder, name))),
  ];
}

export function noLog(file: string): HardeError {
  const fix = "Name a log or a folder of logs. A guard writes one with --log FILE or openGuard({ log }).";
  return new HardeError({ code: "no-log", file, message: "there is no decision log here", fix });
}

/** The files of a folder, or a file with the parts that were rotated out of it. */
export function logFiles(path: string): LogFile[] {
  const found = statSync(path, { throwIfNoEntry: false });
  if (found?.isDirectory()) return filesIn(path).map((file) => ({ file, named: false }));
  if (found && !found.isFile())
    throw new HardeError({ code: "unreadable", file: path, message: "this is a pipe or a device: save it to a file" });
  return withRotated(path).map((file) => ({ file, named: file === normalize(path) }));
}
