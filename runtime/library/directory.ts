/** What reading a skill's directory and a pack's have in common. */
import { hash } from "node:crypto";
import { LRUCache } from "lru-cache";
import { HardeError, messageOf, type Problem } from "../errors.ts";
import { decode } from "../files/text.ts";
import { linkProblem } from "./tree.ts";
import type { Tree } from "./types.ts";

const SIZE_LIMIT = 16 * 2 ** 20;

/** A directory's files, by name. */
export type Files = Map<string, Uint8Array>;
type Build<Built> = (name: string, files: Files) => Built;

/** Reads the files of one directory, and adds what is wrong with them to `problems`. */
export function openDirectory(directory: string, files: Files, problems: Problem[]) {
  const pathOf = (file: string) => `${directory}/${file}`;
  function textOf(file: string): string | undefined {
    const content = files.get(file);
    if (!content) problems.push({ code: "missing-file", file: pathOf(file), message: "this file is needed" });
    else if (content.length > SIZE_LIMIT)
      problems.push({ code: "too-large", file: pathOf(file), message: "this is over the limit of 16 MiB" });
    else return decode(content).replace(/\r\n?/g, "\n");
  }
  /** The JSON files, without their white space. */
  function readData(): Record<string, string> {
    const data: Record<string, string> = {};
    for (const file of [...files.keys()].filter((file) => file.endsWith(".json"))) {
      try {
        data[file] = JSON.stringify(JSON.parse(textOf(file) ?? "null"));
      } catch (error) {
        problems.push({ code: "bad-syntax", file: pathOf(file), message: messageOf(error) });
      }
    }
    return data;
  }
  return { pathOf, textOf, readData };
}

/** A gate or a search reads many versions of a library, in which most directories are the same. */
export function builtOnce<Built extends object>(build: Build<Built>): Build<Built> {
  const built = new LRUCache<string, Built>({ maxSize: 2 ** 26 });
  return (name, files) => {
    const key = JSON.stringify([name, [...files].map(([file, content]) => [file, hash("sha256", content)])]);
    const value = built.get(key) ?? build(name, files);
    built.set(key, value, { size: [...files.values()].reduce((size, { length }) => size + length, 1000) });
    return value;
  };
}

/** The directories of `top` that are at or below `path`, each built or refused, by name. */
export async function readDirectories<Built>(
  tree: Tree,
  top: string,
  path: string,
  isWanted: (file: string) => boolean,
  build: Build<Built>,
): Promise<Map<string, Built | HardeError>> {
  const listing = await tree.list(path);
  const split = (file: string) => {
    const [name = "", ...rest] = file.slice(top.length + 1).split("/");
    return { name, file: rest.join("/") };
  };
  // Hidden files are what editors and file managers leave behind.
  const visible = listing.filter((entry) => entry.link || (split(entry.path).file && !entry.path.includes("/.")));
  const wanted = visible.filter((entry) => !entry.link && isWanted(split(entry.path).file));
  const contents = await tree.read(wanted.map((entry) => entry.path));

  const directories = new Map(visible.map((entry): [string, Files] => [split(entry.path).name, new Map()]));
  for (const [index, entry] of wanted.entries()) {
    const { name, file } = split(entry.path);
    directories.get(name)?.set(file, contents[index] as Uint8Array);
  }
  const all = new Map<string, Built | HardeError>();
  const unsafe = listing.filter((entry) => entry.link || entry.path.split("/").includes(".."));
  for (const entry of unsafe) {
    const climbs = { code: "bad-path", file: entry.path, message: 'a path may not hold ".."' };
    all.set(split(entry.path).name, new HardeError(entry.link ? linkProblem(entry.path) : climbs));
  }
  for (const [name, files] of directories) {
    try {
      if (!all.has(name)) all.set(name, build(name, files));
    } catch (error) {
      if (!(error instanceof HardeError)) throw error;
      all.set(name, error);
    }
  }
  return all;
}
