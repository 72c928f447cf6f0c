import { createReadStream, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { Readable } from "node:stream";
import { HardeError } from "../../runtime/errors.ts";
import { parseDocument } from "../../runtime/files/document.ts";
import { suggest } from "../../runtime/files/suggest.ts";
import { format } from "../../runtime/generated/suite.ts";
import { linkProblem, workTree } from "../../runtime/library/tree.ts";
import type { Tree } from "../../runtime/library/types.ts";
import { PACKAGE_ROOT } from "../package.ts";
import { parseCase } from "./cases.ts";
import { startDigest, withDigest } from "./digest.ts";
import { CHUNK, readLines } from "./lines.ts";
import { readScenarios } from "./scenarios/read.ts";
import { isSelected } from "./splits.ts";
import type { Case, Line, Selection, Source, Suite } from "./types.ts";

export const SUITES = "library/suites";
const MANIFEST = "suite.yaml";
const TRACES = /\.jsonl(\.gz)?$/i;

const linesOf = (file: string, cases: Case[]): Line[] => cases.map((one) => ({ file, json: JSON.stringify(one) }));
const stream = (path: string) => createReadStream(path, { highWaterMark: CHUNK });

/** With `root`, the tree's place on disk, traces are streamed and not read whole. */
async function readFolder(tree: Tree, folder: string, name: string, root?: string): Promise<Source> {
  const listing = await tree.list(folder);
  const links = listing.filter(({ link }) => link);
  if (links.length) throw new HardeError(links.map(({ path }) => linkProblem(path)));
  const manifest = `${folder}/${MANIFEST}`;
  if (!listing.some(({ path }) => path === manifest)) {
    const fix = 'Write one that says "evaluator: traces".';
    throw new HardeError({ code: "unknown-suite", file: folder, message: `there is no ${MANIFEST} here`, fix });
  }
  const paths = listing.map(({ path }) => path).filter((path) => path !== manifest && !basename(path).startsWith("."));
  const read = async (path: string) => Buffer.from((await tree.read([path]))[0] as Uint8Array);
  const file = parseDocument(format, await read(manifest), manifest);

  if (file.evaluator === "traces") {
    async function* lines() {
      for (const path of paths.filter((one) => TRACES.test(one))) {
        yield* readLines(path, root ? stream(join(root, path)) : Readable.from(await read(path)));
      }
    }
    return { name, file, lines };
  }
  if (file.evaluator === "scenarios") {
    const scenarios = await readScenarios(tree, folder, paths);
    return { name, file, lines: () => linesOf(folder, scenarios) };
  }
  const assets: Record<string, string> = {};
  for (const path of paths) assets[path.slice(folder.length + 1)] = (await read(path)).toString("base64");
  return { name, file, assets, lines: () => linesOf(manifest, file.command?.cases ?? []) };
}

export async function suiteNames(tree: Tree): Promise<string[]> {
  const paths = (await tree.list(SUITES)).map(({ path }) => path.slice(SUITES.length + 1).split("/"));
  return paths.filter(([, file]) => file === MANIFEST).map(([name]) => name as string);
}

/** Finds a file of traces, a suite's folder, or a suite by its name in `root` or in the package. */
export async function findSuite(target: string, root: string): Promise<Source> {
  const known: string[] = [];
  const path = resolve(root, target);
  const found = statSync(path, { throwIfNoEntry: false });
  if (found && basename(path) === MANIFEST) return findSuite(resolve(path, ".."), root);
  if (found && !found.isDirectory()) {
    const message = "this is a pipe or a device, which cannot be read twice";
    if (!found.isFile()) throw new HardeError({ code: "unreadable", file: target, message, fix: "Save it to a file." });
    const lines = () => readLines(target, stream(path));
    return { name: basename(path).replace(TRACES, ""), file: { evaluator: "traces" }, lines };
  }
  for (const place of [root, PACKAGE_ROOT]) {
    known.push(...(await suiteNames(workTree(place))));
    if (known.includes(target)) return readFolder(workTree(place), `${SUITES}/${target}`, target, place);
  }
  const parent = resolve(path, "..");
  if (found) return readFolder(workTree(parent), basename(path), basename(path), parent);
  const message = `there is no file or suite "${target}"`;
  throw new HardeError({ code: "unknown-suite", message, fix: suggest(target, [...new Set(known)]) });
}

export const openSuite = async (target: string, root: string): Promise<Suite> =>
  withDigest(await findSuite(target, root));

export const treeSource = (tree: Tree, name: string): Promise<Source> => readFolder(tree, `${SUITES}/${name}`, name);

export const treeSuite = async (tree: Tree, name: string): Promise<Suite> => withDigest(await treeSource(tree, name));

/** `like` lends its evaluator and its splits. */
export function memorySuite(name: string, cases: Case[], like?: Pick<Source, "file" | "assets">): Suite {
  const lines = linesOf(name, cases);
  const source: Source = {
    name,
    file: like?.file ?? { evaluator: "traces" },
    assets: like?.assets,
    lines: () => lines,
  };
  const digest = startDigest(source);
  for (const { json } of lines) digest.add(json);
  return { ...source, digest: digest.finish() };
}

export async function* readCases(suite: Source, selection: Selection = {}): AsyncGenerator<Case> {
  for await (const line of suite.lines()) {
    const one = parseCase(suite.file, line);
    if (isSelected(suite.file, one, selection)) yield one;
  }
}
