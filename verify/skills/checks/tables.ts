/** Finds the entries of a pack's tables that fit their schema but that the engine cannot compile. Each would fail every event. */
import { compileLexicon } from "../../../runtime/engine/index.ts";
import { messageOf, type Problem } from "../../../runtime/errors.ts";
import { readDocument } from "../../../runtime/files/document.ts";
import type { Path } from "../../../runtime/files/validate.ts";
import { PACKS, TABLES } from "../../../runtime/library/pack.ts";
import type { Pack, Tables, Tree } from "../../../runtime/library/types.ts";

interface Entry {
  table: keyof Tables;
  path: Path;
  /** Throws what is wrong with it. */
  compile(): unknown;
}

function compilePattern(source: string): void {
  // The engine joins patterns into larger ones, in which a group has another number and a name may be taken.
  if (/\\[1-9k]|\(\?<[^=!]/.test(source.replace(/\\[^1-9k]/g, "_")))
    throw new Error("a pattern may not name a group or refer back to one");
  if (new RegExp(`^(?:${new RegExp(source).source})$`).test("")) throw new Error("this pattern matches the empty text");
}

function patternsOf({ secrets = {} }: Pack["tables"]): Entry[] {
  const { rules = [], ...lists } = secrets;
  const entry = (path: Path, source: string): Entry => ({
    table: "secrets",
    path,
    compile: () => compilePattern(source),
  });
  return [
    ...Object.entries(lists).flatMap(([key, list]) => list.map((source, at) => entry([key, at], source))),
    ...rules.flatMap((rule, at) =>
      (["after", "value", "parts"] as const).flatMap((key) => (rule[key] ? entry(["rules", at, key], rule[key]) : [])),
    ),
  ];
}

const stemsOf = ({ language = {} }: Pack["tables"]): Entry[] =>
  (["acts", "risks"] as const).flatMap((key) =>
    Object.entries(language[key] ?? {}).flatMap(([name, list]: [string, string[]]) =>
      list.flatMap((word, at): Entry[] =>
        word.includes("*")
          ? [{ table: "language", path: [key, name, at], compile: () => compileLexicon({ [name]: word }) }]
          : [],
      ),
    ),
  );

export async function checkTables(tree: Tree, { manifest, tables }: Pack): Promise<Problem[]> {
  const problems: Problem[] = [];
  for (const { table, path, compile } of [...patternsOf(tables), ...stemsOf(tables)]) {
    try {
      compile();
    } catch (error) {
      const file = `${PACKS}/${manifest.name}/${table}.yaml`;
      const [content = ""] = await tree.read([file]);
      const place = readDocument(TABLES[table], content, file).locate(path);
      problems.push({ code: "bad-value", message: messageOf(error), ...place });
    }
  }
  return problems;
}
