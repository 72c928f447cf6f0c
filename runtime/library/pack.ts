/** Reads packs: versioned directories of the word lists and weights that skills share. */
import { HardeError, type Problem } from "../errors.ts";
import { readDocument } from "../files/document.ts";
import type { Format } from "../files/format.ts";
import { suggest } from "../files/suggest.ts";
import { format as language } from "../generated/language-table.ts";
import { format } from "../generated/pack.ts";
import { format as programs } from "../generated/programs-table.ts";
import { format as secrets } from "../generated/secrets-table.ts";
import { format as tools } from "../generated/tools-table.ts";
import { digestOf } from "./digest.ts";
import { builtOnce, type Files, openDirectory, readDirectories } from "./directory.ts";
import type { Pack, Tables, Tree } from "./types.ts";

export const PACKS = "library/packs";
const MANIFEST = "pack.yaml";

/** A pack holds a table as NAME.yaml. */
export const TABLES: Record<keyof Tables, Format<unknown>> = { language, programs, secrets, tools };

/** Whether a file of a pack's directory takes part in its behaviour. */
export const isPackFile = (name: string) => /\.(?:ya?ml|json)$/i.test(name);

export const suppliesTables = ({ manifest, tables }: Pack): boolean =>
  manifest.extends === undefined && Object.keys(tables).length > 0;

/** Builds a pack from the files of its directory, by name. Throws every problem that it finds. */
export const buildPack = builtOnce((name: string, files: Files): Pack => {
  const problems: Problem[] = [];
  const { pathOf, textOf, readData } = openDirectory(`${PACKS}/${name}`, files, problems);
  const read = <Value>(schema: Format<Value>, file: string) => {
    const text = textOf(file);
    const reading = text === undefined ? undefined : readDocument(schema, text, pathOf(file));
    problems.push(...(reading?.problems ?? []));
    return reading;
  };

  const { value: manifest, locate } = read(format, MANIFEST) ?? {};
  if (manifest && manifest.name !== name) {
    const message = `the name is "${manifest.name}" but the directory is "${name}"`;
    problems.push({ code: "wrong-name", message, fix: "Make them the same.", ...locate?.(["name"]) });
  }
  const tables: Record<string, unknown> = {};
  const known = Object.keys(TABLES).map((table) => `${table}.yaml`);
  for (const file of files.keys()) {
    const table = file.replace(/\.yaml$/, "") as keyof Tables;
    if (known.includes(file)) tables[table] = read(TABLES[table], file)?.value;
    else if (file !== MANIFEST && isPackFile(file) && !file.endsWith(".json"))
      problems.push({ code: "wrong-name", file: pathOf(file), message: "this is no table", fix: suggest(file, known) });
  }
  const data = readData();
  if (!manifest || problems.length) throw new HardeError(problems);
  // A table goes in as text, since the order of its keys counts: of two meanings for one name, the later stands.
  const texts = Object.entries(tables).map(([table, value]) => [table, JSON.stringify(value)]);
  const digest = digestOf({ extends: manifest.extends, tables: Object.fromEntries(texts), data });
  return { manifest, digest, tables, data };
});

/** The packs of a tree, each built or refused, by the name of its directory. */
export const readPacks = (tree: Tree, path = PACKS) => readDirectories(tree, PACKS, path, isPackFile, buildPack);
