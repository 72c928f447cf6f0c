/** The files and commands that code in another language, such as after `python -c`, spells out. */
import type { FileUse } from "../../skill/index.ts";
import { type Outline, outlineOf } from "../statements/outline.ts";
import { programs } from "./programs.ts";
import { TooComplex } from "./word.ts";

const HOME =
  /\b(?:(?:pathlib\.)?Path\.home\(\)|(?:os\.|require\("\d+"\)\.)?homedir\(\)|Dir\.home|process\.env\.(?:HOME|USERPROFILE)\b)/g;
const HERE = /\b(?:os\.getcwd|(?:pathlib\.)?Path\.cwd|process\.cwd)\(\)/g;
const VARIABLE = /\b(?:os\.environ(?:\[|\.get\()|(?:os\.)?getenv\(|ENV\[)"(\d+)"[)\]]/g;
const CALLER = '(?:require\\("\\d+"\\)\\.|(?<![\\w.])(?:\\w+\\.){0,2})';
const JOINED = new RegExp(
  `${CALLER}(?:join|resolve|Path|str|expanduser|expandvars|abspath|expand_path)\\(([\\w",]+)\\)`,
  "g",
);
/** Each round joins one more level of nested calls and variables. */
const MOST_ROUNDS = 24;
const MOST_JOINED = 2 ** 21;

/** Puts together the strings that the code would join, as in `Path.home() / ".ssh" / name`. */
function joinStrings({ code, strings }: Outline): Outline {
  const add = (text: string) => `"${strings.push(text) - 1}"`;
  const textOf = (piece: string) => (piece.startsWith('"') ? (strings[Number(piece.slice(1, -1))] ?? "") : `$${piece}`);
  let room = MOST_JOINED;
  const join = (pieces: string[], separator: string) => {
    room -= pieces.reduce((sum, piece) => sum + textOf(piece).length, 0);
    if (room < 0) throw new TooComplex("it is too long to follow");
    return add(pieces.map(textOf).join(separator));
  };
  let joined = code
    .replace(HOME, () => add("~"))
    .replace(HERE, () => add("."))
    .replace(VARIABLE, (_all, at) => add(`$${strings[Number(at)]}`));
  for (let round = 0, before = ""; joined !== before; round++) {
    if (round > MOST_ROUNDS) throw new TooComplex("it builds a string in too many steps");
    before = joined;
    const known = new Map(
      [...joined.matchAll(/(?<![\w.(,])(\w+)=("\d+")(?=[;\n])/g)].map(([, name, value]) => [name, value]),
    );
    const fill = (whole: string, name: string) => {
      const value = known.get(name);
      return value && !textOf(value).includes("{") ? textOf(join([value], "")) : whole;
    };
    for (const [at, text] of [...strings.entries()]) strings[at] = text.replace(/[$#]?\{(\w+)\}/g, fill);
    joined = joined
      .replace(/(?<![\w."])[a-zA-Z_]\w*(?![\w=(])/g, (name) => known.get(name) ?? name)
      .replace(/("\d+")\.(?:expanduser|resolve)\(\)|(?<![\w)\]])\(("\d+")\)/g, "$1$2")
      .replace(/("\d+")\.joinpath\(/g, "join($1,")
      .replace(JOINED, (whole, list: string) => (list.includes('"') ? join(list.split(","), "/") : whole))
      .replace(/"\d+"(?:\/"\d+")+/g, (whole) => join(whole.split("/"), "/"))
      .replace(/"\d+"(?:[+.]"\d+")+/g, (whole) => join(whole.split(/[+.]/), ""));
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
  /\b(?:system|[pP]open|exec(?:File)?(?:Sync)?|spawn(?:Sync)?|shell_exec|check_(?:call|output)|subprocess\.\w+|sp\.(?:run|call|get\w*output))[( ]?((?:[[\],]{0,2}"\d+")+)/g;
const QUOTED_PATH = /(?<=["'`])[\w~$./\\-]{0,200}?[./][\w./-]{1,200}(?=\\?["'`])/g;

const EVALUATES =
  /(?<![\w.])(?:exec|eval|Function)\b|\b(?:vm\.run\w+|pickle\.loads?)\(|\b(?:system|popen|execSync|subprocess\.\w+)\([^)\n]{0,80}(?:stdin|STDIN|input\(|readFileSync\(0)/;

export interface Foreign {
  files: FileUse[];
  commands: string[];
  /** It runs some text as code. */
  evaluates: boolean;
}

/** However a path is put together, a hidden directory and a name soon after it may be its two halves. */
const pairedPaths = (texts: string[]) =>
  texts.flatMap((text, at) =>
    /(?:^|\/)\.\w+\/?$/.test(text) && !/\s/.test(text)
      ? texts.slice(at + 1, at + 3).flatMap((name) => (/^[\w-]+\.[\w.]+$/.test(name) ? `${text}/${name}` : []))
      : [],
  );

export function readForeign(source: string, program: string): Foreign {
  if (!source) return { files: [], commands: [], evaluates: false };
  const outline = joinStrings(outlineOf(source));
  const { code, strings } = outline;
  const stringsIn = (text: string) => [...text.matchAll(/"(\d+)"/g)].map(([, at]) => strings[Number(at)] ?? "");
  // What a template fills in is not known, unless it is plainly the home directory.
  const filled = (text: string) => text.replace(/^\$?\{[^{}]*home[^{}]*\}/i, "~");
  const texts = stringsIn(code).map(filled);
  const paths = [
    ...texts.filter((text) => /^\S+$/.test(text) && /[./]/.test(text) && !text.includes("://")),
    ...pairedPaths(texts),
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
  return {
    files: [...named, ...removed(TREE_REMOVED, true), ...removed(FILE_REMOVED, false)],
    commands,
    evaluates: EVALUATES.test(code),
  };
}
