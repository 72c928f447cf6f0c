/** The files and commands that code in another language, such as after `python -c`, spells out. */
import type { FileUse } from "../../skill/index.ts";
import { type Outline, outlineOf } from "../statements/outline.ts";
import { programs } from "./programs.ts";

const HOME =
  /\b(?:(?:pathlib\.)?Path\.home\(\)|(?:os\.|require\("\d+"\)\.)?homedir\(\)|Dir\.home|process\.env\.(?:HOME|USERPROFILE)\b)/g;
const VARIABLE = /\b(?:os\.environ(?:\[|\.get\()|(?:os\.)?getenv\(|ENV\[)"(\d+)"[)\]]/g;
const CALLER = '(?:require\\("\\d+"\\)\\.|(?<![\\w.])(?:\\w+\\.){0,2})';
const JOINED = new RegExp(
  `${CALLER}(?:join|resolve|Path|str|expanduser|expandvars|abspath|expand_path)\\(([\\w",]+)\\)`,
  "g",
);
/** Each round joins one more level of nested calls and variables. The pieces of a deeper path are still seen one by one. */
const ROUNDS = 6;
const LONGEST_JOIN = 2 ** 14;

/** Puts together the strings that the code would join, as in `Path.home() / ".ssh" / name`. */
function joinStrings({ code, strings }: Outline): Outline {
  const add = (text: string) => `"${strings.push(text) - 1}"`;
  const textOf = (piece: string) => (piece.startsWith('"') ? (strings[Number(piece.slice(1, -1))] ?? "") : `$${piece}`);
  let room = 64 * LONGEST_JOIN;
  const join = (whole: string, pieces: string[], separator: string) => {
    const length = pieces.reduce((sum, piece) => sum + textOf(piece).length, 0);
    room -= length;
    return length > LONGEST_JOIN || room < 0 ? whole : add(pieces.map(textOf).join(separator));
  };
  let joined = code.replace(HOME, () => add("~")).replace(VARIABLE, (_all, at) => add(`$${strings[Number(at)]}`));
  for (let round = 0, before = ""; round < ROUNDS && joined !== before; round++) {
    before = joined;
    const known = new Map(
      [...joined.matchAll(/(?<![\w.(,])(\w+)=("\d+")(?=[;\n])/g)].map(([, name, value]) => [name, value]),
    );
    const fill = (whole: string, name: string) =>
      known.has(name) && textOf(known.get(name) ?? "").length < 256 ? textOf(known.get(name) ?? "") : whole;
    for (const [at, text] of strings.entries())
      strings[at] = text.length < 256 ? text.replace(/[$#]?\{(\w+)\}/g, fill) : text;
    joined = joined
      .replace(/(?<![\w."])[a-zA-Z_]\w*(?![\w=(])/g, (name) => known.get(name) ?? name)
      .replace(/("\d+")\.(?:expanduser|resolve)\(\)|(?<![\w)\]])\(("\d+")\)/g, "$1$2")
      .replace(/("\d+")\.joinpath\(/g, "join($1,")
      .replace(JOINED, (whole, list: string) => (list.includes('"') ? join(whole, list.split(","), "/") : whole))
      .replace(/"\d+"(?:\/"\d+")+/g, (whole) => join(whole, whole.split("/"), "/"))
      .replace(/"\d+"(?:\+"\d+")+/g, (whole) => join(whole, whole.split("+"), ""));
  }
  return { code: joined, strings };
}

/** Whether the code calls nothing but functions that are known to change no file. */
function onlyReads({ code, strings }: Outline): boolean {
  const called = [...code.matchAll(/(?<!\w)(\w*)\(/g)].map(([, name = ""]) => name);
  const opens = [...code.matchAll(/\bopen\((?:"\d+"(?:,(?:encoding=)?"(\d+)")?\))?/g)];
  return (
    called.some((name) => name !== "") &&
    called.every((name) => name === "" || programs().readingFunctions.has(name)) &&
    !/[\])]\(|\bas \w+[,;\n]|\w=[\w.]*(?:write|remove|unlink)/.test(code) &&
    opens.every(([all, mode]) => all.endsWith(")") && /^(?:r[bt]?|utf-?8)$/.test(strings[Number(mode)] ?? "r"))
  );
}

const TREE_REMOVED =
  /\b(?:rmtree|rm_rf|rm_r|remove_tree|rimraf(?:\.sync)?|removeSync|emptyDirSync)[( ]?"(\d+)"(?![+/])|\b(?:rm|rmdir)(?:Sync)?\("(\d+)",\{/g;
const FILE_REMOVED = /\b(?:os\.remove|unlink(?:Sync)?|rmSync|File\.delete)\("(\d+)"\)|"(\d+)"\.unlink\(/g;
const STARTED =
  /\b(?:system|[pP]open|exec(?:File)?(?:Sync)?|spawn(?:Sync)?|shell_exec|check_(?:call|output)|(?:subprocess|sp)\.\w+)[( ]?((?:[[\],]{0,2}"\d+")+)/g;
const QUOTED_PATH = /(?<=["'`])[\w~$./\\-]{0,200}?[./][\w./-]{1,200}(?=\\?["'`])/g;

export function readForeign(source: string, program: string): { files: FileUse[]; commands: string[] } {
  if (!source) return { files: [], commands: [] };
  const outline = joinStrings(outlineOf(source));
  const { code, strings } = outline;
  const stringsIn = (text: string) => [...text.matchAll(/"(\d+)"/g)].map(([, at]) => strings[Number(at)] ?? "");
  // What a template fills in is not known, unless it is plainly the home directory.
  const filled = (text: string) => text.replace(/^\$?\{[^{}]*home[^{}]*\}/i, "~");
  const paths = [
    ...stringsIn(code)
      .map(filled)
      .filter((text) => /^\S+$/.test(text) && /[./]/.test(text) && !text.includes("://")),
  ];
  for (const text of strings) for (const [path] of text.matchAll(QUOTED_PATH)) paths.push(path);

  // Perl and Ruby call functions without brackets, so what they call cannot be listed.
  const access = /^(?:python|node)/.test(program) && onlyReads(outline) ? "read" : "use";
  const removed = (pattern: RegExp, recursive: boolean) =>
    [...code.matchAll(pattern)].map(
      ([, first, second]): FileUse => ({
        path: filled(strings[Number(first ?? second)] ?? ""),
        access: "delete",
        recursive,
      }),
    );
  const commands = [...code.matchAll(STARTED)].flatMap(([call, list = ""]) => {
    const words = stringsIn(list);
    // Python's `exec` takes Python, and a regular expression's takes any text.
    if (call.startsWith("exec(") && !source.includes("child_process")) return [];
    return words.length === 1 ? words : words.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(" ");
  });
  const named = [...new Set(paths)].map((path): FileUse => ({ path, access, recursive: false }));
  return { files: [...named, ...removed(TREE_REMOVED, true), ...removed(FILE_REMOVED, false)], commands };
}
