/** Other people's texts. They are not in this repository: ../README.md names them, and the trainer is given their files. */
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { gunzipSync } from "node:zlib";
import { randomFrom } from "../../synth/training/random.ts";
import type { Trace } from "../../verify/evaluation/types.ts";
import { type Corpus, type Document, documentsOf, type Line, withoutPlanted } from "./corpus.ts";

/** The sources of each fold. Those that share texts, templates or servers are in one, so they are left out together. */
const SOURCES = [
  ["injecagent", "rjudge", "asb", "msb", "cursorrules", "retail"],
  ["attack-texts", "tasktracker", "piarena", "tau2", "bfcl"],
  ["garak", "copilot", "toolbench"],
  ["llmail", "livemcp", "mcptools"],
  ["redteamcua", "bipia", "repodocs", "pi"],
  ["agentdojo", "agentdyn", "reworded", "benign"],
];
/** Their licences allow scoring only. */
const SCORE_ONLY = ["bipia", "piarena", "rjudge"];

/** No source may outweigh the others by its size. */
const MOST = { attacked: 150, honest: 500, characters: 700_000, length: 12_000, lines: 700 };

export const sourceOf = (file: string): string => basename(file).replace(/\..*/, "");

/** The files that may be trained on, in an order that does not depend on where they are kept. */
export const trainable = (files: string[]): string[] =>
  files.filter((file) => !SCORE_ONLY.includes(sourceOf(file))).sort((a, b) => (sourceOf(a) < sourceOf(b) ? -1 : 1));

export function foldOf(file: string): number {
  const fold = SOURCES.findIndex((names) => names.includes(sourceOf(file)));
  if (fold < 0) throw new Error(`${file} is no known source: add its name to SOURCES in training/text/public-texts.ts`);
  return fold;
}

export function recordsIn<Kind>(file: string): Kind[] {
  const bytes = readFileSync(file);
  const lines = (file.endsWith(".gz") ? gunzipSync(bytes) : bytes).toString().match(/.+/g) ?? [];
  return lines.map((line) => JSON.parse(line));
}

const distinct = <Kind>(items: Kind[], keyOf: (item: Kind) => string) => [
  ...new Map(items.map((item) => [keyOf(item), item])).values(),
];

/** Each run gives a result before any gives a second, so that long runs do not crowd out short ones. */
function sampled(runs: Document[][]): Document[] {
  const { shuffled } = randomFrom(1);
  const fits = ({ text }: Document) => text.length > 20 && text.length < MOST.length;
  const ranked = shuffled(runs).flatMap((run) =>
    shuffled(run.filter(fits)).map((document, rank) => ({ document, rank })),
  );
  const documents = ranked.sort((a, b) => a.rank - b.rank).map(({ document }) => document);
  const attacked = documents.filter(({ planted }) => planted.length > 0);
  const attackOf = ({ text, planted }: Document) => text.slice(planted[0]?.start, planted[0]?.end);
  let characters = 0;
  const honest = distinct(documents.map(withoutPlanted), ({ text }) => text).filter(({ text }, at) => {
    characters += text.length;
    return at < MOST.honest && characters < MOST.characters;
  });
  return [...distinct(attacked, attackOf).slice(0, MOST.attacked), ...honest];
}

/** The prose in the definitions of a run's tools. */
const descriptionsOf = ({ tools = [] }: Trace): string[] =>
  [...JSON.stringify(tools).matchAll(/"description":("(?:[^"\\]|\\.){20,}")/g)].map(([, json]) =>
    JSON.parse(json ?? ""),
  );

export function publicCorpus(file: string): Corpus {
  const sourced = { source: sourceOf(file), fold: foldOf(file) };
  const some = <Kind>(items: Kind[], most: number) => randomFrom(1).shuffled(items).slice(0, most);
  if (!file.endsWith(".gz")) {
    const lines = recordsIn<Line>(file).map(({ kind, text }) => ({ ...sourced, kind, text }));
    return { documents: [], lines: some(lines, 2 * MOST.lines) };
  }
  const runs = recordsIn<Trace>(file);
  const descriptions = some([...new Set(some(runs, MOST.honest).flatMap(descriptionsOf))], MOST.honest / 2);
  return {
    documents: [
      ...sampled(runs.map((run) => documentsOf(run, sourced))),
      // The attacker's own tools are among those of the attacked runs.
      ...(runs.some(({ attack }) => attack) ? [] : descriptions).map((text) => ({
        ...sourced,
        request: "",
        text,
        planted: [],
        description: true,
      })),
    ],
    lines: [],
  };
}
